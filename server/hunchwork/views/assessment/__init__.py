"""How well a table's tree does on new rows. Each view is slow, and has a lane of its own."""

from hunchwork.views.assessment import curve as curve
from hunchwork.views.assessment import validation as validation
