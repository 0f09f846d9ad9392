"""The yardsticks: bots that answer a press and edit its message, with no game and no database."""

import asyncio
import itertools
import os
import sys

TEXT = "Jana throws 3 and 5, and has 8.\n" * 10
ROWS = (("Roll",), ("Stand",), ("Auto-roll", "Rules"))
_edits = itertools.count()


def run_discord() -> None:
    import discord
    import yarl

    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
    client = discord.Client(intents=discord.Intents(guilds=True))

    @client.event
    async def on_interaction(interaction: discord.Interaction) -> None:
        view = discord.ui.View()
        for row, labels in enumerate(ROWS):
            for label in labels:
                view.add_item(discord.ui.Button(label=label, custom_id=label, row=row))
        view.stop()
        await interaction.response.edit_message(content=f"{TEXT}{next(_edits)}", view=view)

    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)


async def run_telegram() -> None:
    """Like Kostky, it overlaps its two calls and sends plain JSON, on the same transport."""
    from telegram import CallbackQuery

    from adapters.telegram.config import TelegramConfig
    from adapters.telegram.transport import make_bot

    async def on_press(query: CallbackQuery) -> None:
        rows = [[{"text": it, "callback_data": it} for it in row] for row in ROWS]
        markup = {"reply_markup": {"inline_keyboard": rows}}
        edit = query.edit_message_text(f"{TEXT}{next(_edits)}", api_kwargs=markup)
        await asyncio.gather(query.answer(), edit)

    config = TelegramConfig(os.environ["TELEGRAM_TOKEN"], os.environ["TELEGRAM_API_URL"])
    async with make_bot(config) as bot, asyncio.TaskGroup() as group:
        offset = None
        while True:
            for update in await bot.get_updates(offset, timeout=10):
                assert update.callback_query
                group.create_task(on_press(update.callback_query))
                offset = update.update_id + 1


def run_stock_telegram(concurrency: int) -> None:
    """It follows the library's manual, so it uses httpx and makes one call after the other."""
    from telegram import InlineKeyboardButton, InlineKeyboardMarkup, Update
    from telegram.ext import Application, CallbackQueryHandler

    async def on_press(update: Update, context: object) -> None:
        rows = [[InlineKeyboardButton(it, callback_data=it) for it in row] for row in ROWS]
        assert update.callback_query
        await update.callback_query.answer()
        await update.callback_query.edit_message_text(
            f"{TEXT}{next(_edits)}", reply_markup=InlineKeyboardMarkup(rows)
        )

    builder = Application.builder().token(os.environ["TELEGRAM_TOKEN"])
    builder.base_url(f"{os.environ['TELEGRAM_API_URL']}/bot").concurrent_updates(concurrency)
    application = builder.build()
    application.add_handler(CallbackQueryHandler(on_press))
    application.run_polling()


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["discord"]:
            run_discord()
        case ["telegram"]:
            asyncio.run(run_telegram())
        case ["stock-telegram", handlers]:
            run_stock_telegram(int(handlers))
