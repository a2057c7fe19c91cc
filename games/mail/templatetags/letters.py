from django.template import Library

from games.mail.reading import could_be_read
from games.mail.writing.text import sanitize
from games.picture import SEAT_COLORS, SEAT_MARKS

register = Library()
register.filter(sanitize)
register.filter(could_be_read)
register.filter("seat_color", lambda color: SEAT_COLORS[color])
register.filter("seat_mark", lambda color: SEAT_MARKS[color])
