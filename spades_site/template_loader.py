"""Loads our HTML templates without their indentation."""

from django.template import Origin
from django.template.loaders import filesystem

from game.common.fragments import unindented


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        source = super().get_contents(origin)
        if self.engine.debug or not origin.name.endswith(".html"):  # an error names its line
            return source
        return unindented(source)
