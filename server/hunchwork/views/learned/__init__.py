"""The tree learned from an example table: its picture, its reasons, its answers and its rules."""

from hunchwork.views.learned import cases as cases
from hunchwork.views.learned import picture as picture
from hunchwork.views.learned import rules as rules
from hunchwork.views.learned import why as why
