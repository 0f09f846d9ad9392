from tests.support.operator import operator  # noqa: F401
