"""Inline mode: the lobbies that a person is offered while typing the bot's name anywhere."""

from telegram import (
    Bot,
    InlineQuery,
    InlineQueryResultArticle,
    InlineQueryResultsButton,
    InputTextMessageContent,
)
from telegram.constants import InlineQueryLimit, ParseMode

from adapters.telegram.markup import Markup, clip, keyboard
from adapters.telegram.replies import best_effort
from engine.port import Offer, Offers

_PROBLEM_LENGTH = 200


async def answer_query(bot: Bot, markup: Markup, query: InlineQuery, offers: Offers) -> None:
    """A button above the results is the only place for words. It leads to the bot's help."""
    problem = offers.problem and clip(offers.problem, _PROBLEM_LENGTH)
    with best_effort():
        await bot.answer_inline_query(
            query.id,
            [_article(markup, it) for it in offers.offers[: InlineQueryLimit.RESULTS]],
            # Each answer names its asker, and has a ticket that is good for one lobby.
            cache_time=0,
            is_personal=True,
            button=InlineQueryResultsButton(problem, start_parameter="help") if problem else None,
        )


def _article(markup: Markup, offer: Offer) -> InlineQueryResultArticle:
    content = InputTextMessageContent(markup.html(offer.screen, private=False), ParseMode.HTML)
    return InlineQueryResultArticle(
        offer.id,
        offer.title,
        content,
        description=offer.description,
        api_kwargs=keyboard(offer.screen),
    )
