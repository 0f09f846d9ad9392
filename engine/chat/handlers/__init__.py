"""What each command and button does. Every module here has a `routes`."""

from importlib import import_module
from pkgutil import iter_modules

from engine.chat.routes import Routes

ROUTES = Routes()
for _module in iter_modules(__path__):
    ROUTES.include(import_module(f"{__name__}.{_module.name}").routes)
