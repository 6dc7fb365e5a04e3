"""`::: search`: the search field and its results."""

from korttipoyta_site.markup import widget


def render(args: list[str]) -> str:
    return widget("kp-search")
