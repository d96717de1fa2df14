"""Live questions about a document. Importing a module here makes its views part of the protocol."""

from hunchwork.views import ask as ask
from hunchwork.views import assessment as assessment
from hunchwork.views import beliefs as beliefs
from hunchwork.views import chances as chances
from hunchwork.views import clipboard as clipboard
from hunchwork.views import frequencies as frequencies
from hunchwork.views import game as game
from hunchwork.views import learned as learned
from hunchwork.views import link as link
from hunchwork.views import scenarios as scenarios
from hunchwork.views import sensitivity as sensitivity
from hunchwork.views import situations as situations
from hunchwork.views import sums as sums
from hunchwork.views import training as training
from hunchwork.views import why as why
from hunchwork.views.mind import behaviour as behaviour
from hunchwork.views.mind import characters as characters
from hunchwork.views.mind import drawing as drawing
from hunchwork.views.mind import relearning as relearning
from hunchwork.views.mind import timeline as timeline
from hunchwork.views.mind import tuning as tuning
from hunchwork.views.sheets import profile as profile
from hunchwork.views.sheets import rows as rows
