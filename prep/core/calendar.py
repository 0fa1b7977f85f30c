"""A campaign's days by the GM's own months."""

import re
from typing import NamedTuple

from prep.core.english import fold

_DAY = r"(?P<day>\d{1,4})(?:st|nd|rd|th)?"
_YEAR = r"(?:,?\s+year\s+(?P<year>[1-9]\d{0,2}))?"
_DATES = (rf"(?i)(?:the\s+)?{_DAY}\s+(?:of\s+)?(?P<month>.+?){_YEAR}", rf"(?i)(?P<month>.+?)\s+{_DAY}{_YEAR}")


class Calendar(NamedTuple):
    months: tuple[tuple[str, int], ...]
    """Each with its days. After the last, they come round again."""
    start: int = 0
    """How many days of the year have gone before the campaign's first."""

    @property
    def _year(self) -> int:
        return sum(days for _, days in self.months)

    def date(self, campaign_day: int) -> str:
        """`21 Reaping`, and once the months have come round, `21 Reaping, year 2`."""
        years, day = divmod(self.start + campaign_day - 1, self._year)
        months = iter(self.months)
        while day >= (month := next(months))[1]:
            day -= month[1]
        return f"{day + 1} {month[0]}" + (f", year {years + 1}" if years else "")

    def campaign_day(self, date: str) -> int | None:
        """With no year, the first such day that isn't before the start. None if there is no such date."""
        for typed in filter(None, (re.fullmatch(pattern, date) for pattern in _DATES)):
            gone = 0
            for month, days in self.months:
                if fold(month) == fold(typed["month"]) and 1 <= int(typed["day"]) <= days:
                    since = gone + int(typed["day"]) - 1 - self.start
                    return 1 + (since + (int(typed["year"]) - 1) * self._year if typed["year"] else since % self._year)
                gone += days
        return None


def date_or_day(calendar: Calendar | None, campaign_day: int) -> str:
    return calendar.date(campaign_day) if calendar else f"day {campaign_day}"
