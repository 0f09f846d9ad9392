/* Backgammon self-play for vrhcaby_quick.py, which compiles this file and defines WIDE and
 * NARROW, the sizes of the quick net's hidden layers.
 * A test holds it to the engine's rules and net. */

#include <math.h>
#include <stdint.h>
#include <string.h>

enum { OFF = 0, HOME = 6, BAR = 25, PLACES = 26, STONES = 15, ENDINGS = 6, MAX_PLAYS = 4096 };
static const float POINTS[ENDINGS] = {-3, -2, -1, 1, 2, 3};

typedef struct { uint8_t side[2][PLACES]; } Board; /* The mover's side comes first. */

/* Compilers do not find by themselves that the second layer's sums fit in registers. */
enum { LANES = 8 };
typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float))));

/* The first layer comes as sums ready to add up, so that a play costs only what it changes. */
typedef struct {
    float stacks[2][PLACES][STONES + 1][WIDE], rears[2][PLACES][WIDE], biases0[WIDE];
    Lanes weights1[WIDE][NARROW / LANES], biases1[NARROW / LANES];
    float weights2[ENDINGS][NARROW], biases2[ENDINGS];
} Net;

typedef struct {
    Board boards[MAX_PLAYS];
    int count, merit;
} Plays;

static int rearmost(const uint8_t *side) {
    int place = BAR;
    while (!side[place]) place--;
    return place;
}

/* Tries the dice in the order given, rearmost stone first, and keeps the plays of most merit:
 * the number of dice played, then their sum. */
static void extend(Plays *plays, const Board *board, const int *dice, int highest, int merit) {
    if (merit > plays->merit) plays->merit = merit, plays->count = 0;
    if (merit == plays->merit) plays->boards[plays->count++] = *board;
    int die = *dice;
    if (!die) return;
    int rear = rearmost(board->side[0]), lowest = rear == BAR ? BAR : 1;
    for (int start = rear < highest ? rear : highest; start >= lowest; start--) {
        if (!board->side[0][start]) continue;
        int end = start > die ? start - die : OFF;
        int enemies = end == OFF ? 0 : board->side[1][BAR - end];
        if (enemies > 1) continue;
        if (end == OFF && (rear > HOME || (start != die && start != rear))) continue;
        Board next = *board;
        next.side[0][start]--, next.side[0][end]++;
        if (enemies) next.side[1][BAR - end] = 0, next.side[1][BAR]++;
        extend(plays, &next, dice + 1, start, merit + 100 + die);
    }
}

static void find_plays(Plays *plays, const Board *board, int first, int second) {
    plays->merit = -1;
    if (first == second) {
        extend(plays, board, (int[]){first, first, first, first, 0}, BAR, 0);
    } else {
        extend(plays, board, (int[]){first, second, 0}, BAR, 0);
        extend(plays, board, (int[]){second, first, 0}, BAR, 0);
    }
}

static void add(float *restrict sums, const float *restrict row) {
    for (int i = 0; i < WIDE; i++) sums[i] += row[i];
}

static void swap(float *restrict sums, const float *restrict old, const float *restrict new) {
    for (int i = 0; i < WIDE; i++) sums[i] += new[i] - old[i];
}

/* The chances after a play, given the first layer's sums for the stones before it. */
static void judge(const Net *net, const Board *before, const float *sums_before,
                  const Board *after, float *chances) {
    if (after->side[0][OFF] == STONES) {
        int points = after->side[1][OFF] ? 1 : rearmost(after->side[1]) >= BAR - HOME ? 3 : 2;
        for (int i = 0; i < ENDINGS; i++) chances[i] = POINTS[i] == points;
        return;
    }
    float wide[WIDE], total = 0;
    memcpy(wide, sums_before, sizeof wide);
    for (int side = 0; side < 2; side++) {
        const uint8_t *old = before->side[side], *new = after->side[side];
        add(wide, net->rears[side][rearmost(new)]);
        uint32_t changed = 0;
        for (int place = 0; place < PLACES; place++) changed |= (old[place] != new[place]) << place;
        for (; changed; changed &= changed - 1) {
            int place = __builtin_ctz(changed);
            swap(wide, net->stacks[side][place][old[place]], net->stacks[side][place][new[place]]);
        }
    }
    int firing[WIDE], count = 0;
    for (int i = 0; i < WIDE; i++) firing[count] = i, count += wide[i] > 0;
    Lanes narrow[NARROW / LANES];
    for (int j = 0; j < NARROW / LANES; j++) narrow[j] = net->biases1[j];
    for (int k = 0; k < count; k++)
        for (int j = 0; j < NARROW / LANES; j++)
            narrow[j] += wide[firing[k]] * net->weights1[firing[k]][j];
    float second[NARROW];
    memcpy(second, narrow, sizeof second);
    for (int i = 0; i < ENDINGS; i++) {
        float sum = net->biases2[i];
        for (int j = 0; j < NARROW; j++) sum += fmaxf(second[j], 0) * net->weights2[i][j];
        total += chances[i] = expf(fmaxf(fminf(sum, 60), -60));
    }
    for (int i = 0; i < ENDINGS; i++) chances[i] /= total;
}

static void sum_stones(const Net *net, const Board *board, float *sums) {
    memcpy(sums, net->biases0, sizeof net->biases0);
    for (int side = 0; side < 2; side++)
        for (int place = 0; place < PLACES; place++)
            if (board->side[side][place])
                add(sums, net->stacks[side][place][board->side[side][place]]);
}

/* The two best plays of a throw, and the best one's chances. Returns by how many points the
 * second is worse. Where there is only one play, it is written twice and the gap is huge. */
static float best_two(const Net *net, const Board *board, const float *sums, int first, int second,
                      Board best[2], float *best_chances) {
    static Plays plays;
    find_plays(&plays, board, first, second);
    float most[2] = {-100, -100};
    best[0] = best[1] = plays.boards[0];
    for (int play = 0; play < plays.count; play++) {
        const Board *after = &plays.boards[play];
        if (play && !memcmp(after, &best[0], sizeof *after)) continue;
        float chances[ENDINGS], points = 0;
        judge(net, board, sums, after, chances);
        for (int i = 0; i < ENDINGS; i++) points += chances[i] * POINTS[i];
        if (points > most[0]) {
            most[1] = most[0], best[1] = best[0];
            most[0] = points, best[0] = *after;
            memcpy(best_chances, chances, sizeof chances);
        } else if (points > most[1]) {
            most[1] = points, best[1] = *after;
        }
    }
    return most[0] - most[1];
}

/* Does `best_two` for each board and each of the 21 throws. */
void shortlist(const Net *net, const Board *boards, int count, Board (*best)[2], float *gaps) {
    for (const Board *board = boards; board < boards + count; board++) {
        float sums[WIDE], chances[ENDINGS];
        sum_stones(net, board, sums);
        for (int high = 1; high <= 6; high++)
            for (int low = 1; low <= high; low++)
                *gaps++ = best_two(net, board, sums, high, low, *best++, chances);
    }
}

/* Plays until the game or the dice end, and returns the number of turns. For each it writes the
 * board after the play and its TD(lambda) target: a blend of the chances seen on later turns. */
int play_game(const Net *net, const Board *start, const uint8_t (*dice)[2], int max_turns,
              float lambda, Board *boards, float (*targets)[ENDINGS]) {
    Board board = *start;
    int turns = 0;
    while (turns < max_turns && board.side[1][OFF] < STONES) {
        float sums[WIDE];
        Board best[2];
        sum_stones(net, &board, sums);
        best_two(net, &board, sums, dice[turns][0], dice[turns][1], best, targets[turns]);
        boards[turns] = best[0];
        memcpy(board.side[0], boards[turns].side[1], PLACES);
        memcpy(board.side[1], boards[turns].side[0], PLACES);
        turns++;
    }
    float later[ENDINGS];
    memcpy(later, targets[turns - 1], sizeof later);
    for (int turn = turns - 2; turn >= 0; turn--) {
        float target[ENDINGS];
        for (int i = 0; i < ENDINGS; i++) target[i] = later[ENDINGS - 1 - i];
        for (int i = 0; i < ENDINGS; i++)
            later[i] = lambda * target[i] + (1 - lambda) * targets[turn][i];
        memcpy(targets[turn], target, sizeof target);
    }
    return turns;
}
