"""Whatever a GM does at the prompt and in the browser, the players have only what was confirmed, and nothing is lost.

What was confirmed is read from the GM's own screen, and never from the log.
"""

import html
import re
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from prep.campaign.archiving import attachments
from prep.campaign.pages.recap import words_of as recap_words
from prep.campaign.public_record import public_record
from prep.play.opening import journey_of, open_with_companions
from tests.layout.models import words
from tests.support import prep
from tests.web.client import Screen

CARAVAN = """\
seed: {seed}
party: {{travelers: [Ana, Bo], pacas: [Moss]}}
supplies: {{rations: 60}}
cast: [{{name: Captain Vey, foe: true}}]
legs:
  - name: Woods
    distance: standard
    terrain: trail
    threat: standard
    specials: [{{title: The toll, day: 2, text: The tollman is the killer.}}]
  - either:
      - {{name: North, distance: short, terrain: trail, threat: standard}}
      - {{name: South, distance: standard, terrain: trail, threat: standard, low_touch: true}}
paper: letter
"""
AXX = """\
system: axx
seed: {seed}
party: {{travelers: [Ana, Bo], carriers: [{{name: Bess, kind: mount}}, {{name: Tom, kind: mount}}]}}
supplies: {{rations: 60}}
cast: [{{name: Captain Vey, foe: true}}]
count: {{name: Riders, marks: 4, text: The riders are the killers.}}
stages:
  - name: Woods
    terrain: forest
    miles: 60
    specials: [{{title: The toll, mile: 30, text: The tollman is the killer.}}]
  - either:
      - {{name: North, terrain: road, miles: 6}}
      - {{name: South, terrain: hills, miles: 48}}
paper: letter
"""
ANSWERS = {
    CARAVAN: [
        "1",
        "5, cost delay",
        "9",
        "10",
        "pace slow",
        "pacas -Moss",
        "reroll",
        "retell",
        "end",
        "rest 1",
        "8, option 2",
    ],
    AXX: [
        "20",
        "2",
        "2, mishap lost",
        "2, mishap not alone",
        "2, mishap weather turns, option 2",
        "encounter 1",
        "pace cautious",
        "retell",
        "end",
        "rest 1",
    ],
}
DEPARTURES = {CARAVAN: ["pace fast", "watch none", "rations 5"], AXX: ["pace cautious", "aid yes", "rations 5"]}
NEW_PARTS = {
    CARAVAN: "  - {{name: Road {}, distance: short, terrain: trail, threat: standard}}\n",
    AXX: "  - {{name: Road {}, terrain: plain, miles: 30}}\n",
}
ALOUD = r'(?s)<p class="aloud">(.*?)</p>'
any_one = st.integers(0, 99)


def plain(text):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", text)).split())


def sentences(text):
    return {re.sub(r"\W", "", each) for each in re.split(r"(?<=[.!?])\s", plain(text))} - {""}


class Evening(RuleBasedStateMachine):
    route = ""

    @initialize(seed=st.integers(1, 50), days=st.integers(0, 4))
    def begin(self, seed, days):
        self.path = Path(tempfile.mkdtemp()) / "trip.yaml"
        self.screen = Screen(self.path, "play", self.route.format(seed=seed))
        self.confirmed, self.typed, self.had = set(), set(), set()
        self.may_lose_words, self.serial, self.earlier = False, 0, {}
        self.journeys = {}
        self.screen.send("next")
        self.next_day(days)

    def teardown(self):
        if hasattr(self, "path"):
            shutil.rmtree(self.path.parent)

    # What the GM sees.

    @property
    def page(self):
        return self.screen.response.text

    @property
    def is_on_a_day(self):
        return "/" in self.screen.stop

    @property
    def is_on_a_logged_day(self):
        return f'value="go {self.screen.stop}"' in self.page

    def is_ticked(self, box):
        return bool(re.search(rf'name="{box}"[^>]* checked', self.page))

    def on_the_screen(self, box):
        days = re.split(
            r'<div class="question(?! offers)|<label class="field flag"', self.page.split('<div class="words">', 1)[-1]
        )[0]
        blocks = days.split('<div class="words">') if '<div class="words">' in self.page else []
        wanted = [block for block in blocks if ("Your scene</p>" in block) == (box == "scene_heard")]
        return set().union(*(sentences(para) for block in wanted for para in re.findall(ALOUD, block)))

    def at_the_prompt(self, *lines):
        result = prep("log", self.path, input="".join(f"{line}\n" for line in (*lines, "quit", "quit")))
        assert result.exit_code == 0, result.output
        self.screen.go("play")
        return result.output

    def send(self, action, fields=(), agrees=True):
        before = self.screen.text
        self.screen.send(action, fields)
        if offer := re.search(r'value="(agreed [^"]*)"', self.page):
            assert self.screen.text == before, "Something was dropped before the GM was asked."
            self.screen.send(html.unescape(offer[1]) if agrees else "put back", fields if agrees else ())
        self.screen.go("play")

    # What the GM does.

    @rule(times=st.integers(1, 3))
    def next_day(self, times):
        for _ in range(times):
            while 'id="roll-for-them"' in self.page or "The guide rolls" in self.page:
                self.send("say roll")
            for box in ("heard", "scene_heard") if self.is_on_a_day and not self.is_on_a_logged_day else ():
                self.confirmed |= self.on_the_screen(box) if self.is_ticked(box) else set()
            self.send("next")

    @rule()
    def press_enter(self):
        was_logged = self.is_on_a_logged_day
        if self.is_on_a_day:
            shown = self.at_the_prompt("").split("  What happened")[0]
            if not was_logged and "don’t get these words" not in shown:
                self.confirmed |= sentences(" ".join(re.findall(r"(?m)^  \| (.*)", shown)).replace("- ", "-"))
            if not was_logged and "don’t get your own scene" not in shown:
                self.confirmed |= sentences(" ".join(re.findall(r"(?m)^  Your scene: (.*)", shown)))

    @rule(which=any_one, in_the_browser=st.booleans(), agrees=st.booleans())
    def answer(self, which, in_the_browser, agrees):
        options = ANSWERS[self.route] if self.is_on_a_day else DEPARTURES[self.route]
        answer = options[which % len(options)]
        if self.is_on_a_day and in_the_browser:
            self.send(f"say {answer}", agrees=agrees)
        elif self.is_on_a_day or self.screen.stop == "departure":
            logged_before = self.days_logged()
            shown = self.at_the_prompt(answer, "y" if agrees else "n")
            assert self.turns_logged() >= logged_before.keys() or "Go ahead?" in shown

    @rule(day=any_one, which=any_one, in_the_browser=st.booleans(), agrees=st.booleans(), gives_up=st.booleans())
    def correct_a_day(self, day, which, in_the_browser, agrees, gives_up):
        if len(self.days_logged()) < 2:
            self.go_on()
            self.next_day(3)
        if stops := re.findall(r'value="(go [^"]*/[^"]*)"(?! disabled)', self.page):
            self.send(stops[day % len(stops)])
            self.answer(ANSWERS[self.route].index("end") if gives_up else which, in_the_browser, agrees)

    @rule(key=st.sampled_from(["note", "recap", "met"]))
    def write(self, key):
        if self.is_on_a_day:
            self.serial += 1
            text = f"{'Hush' if key == 'note' else 'Hail'} {self.serial}x."
            self.at_the_prompt(f"{key}: {text}")
            self.typed.add(text)
            self.confirmed |= set() if key == "note" else sentences(text)

    @rule(box=st.sampled_from(["heard", "scene_heard"]))
    def tick_or_untick(self, box):
        if not (self.is_on_a_day and f'name="{box}"' in self.page) or "a player rolls" in self.page:
            return
        ticks, shown, is_logged = not self.is_ticked(box), self.on_the_screen(box), self.is_on_a_logged_day
        self.send("", {box: "true" if ticks else ""})
        self.may_lose_words = is_logged
        if shown and "The guide rolls" not in self.page:
            assert self.is_ticked(box) == ticks
        if is_logged and ticks:
            self.confirmed |= shown
        elif is_logged:
            assert not shown or not shown <= self.players_have()

    @rule(which=any_one)
    def go_back(self, which):
        if stops := re.findall(r'value="(go [^"]*|back)"', self.page):
            self.send(stops[which % len(stops)])

    @rule()
    def go_on(self):
        self.send("resume")

    @rule(way=st.sampled_from(["North", "South"]), agrees=st.booleans())
    def choose_a_way(self, way, agrees):
        if self.screen.stop.startswith("fork"):
            self.send(f"take {way}", agrees=agrees)

    @rule(in_the_browser=st.booleans())
    def forget(self, in_the_browser):
        before = self.days_logged()
        self.send("forget") if in_the_browser else self.at_the_prompt("forget")
        self.may_lose_words = True
        assert not before or self.turns_logged() < before.keys()

    @rule()
    def undo(self):
        self.send("undo")
        self.may_lose_words = True
        self.typed = self.earlier.get(self.screen.text, self.typed)

    @rule(is_before_the_fork=st.booleans())
    def edit_the_road_ahead(self, is_before_the_fork):
        before, self.serial = self.days_logged(), self.serial + 1
        is_free = (
            is_before_the_fork and all(turn.startswith("1/") for turn in before) and "taken:" not in self.screen.text
        )
        mark = "  - either:" if is_free and "Road " not in self.screen.text else "paper: "
        self.path.write_text(self.screen.text.replace(mark, NEW_PARTS[self.route].format(self.serial) + mark), "utf-8")
        self.screen.go("play")
        assert self.days_logged() == before

    @rule()
    def restart(self):
        self.screen = Screen(self.path, "play")

    # What must hold.

    def journey(self):
        """Read from the file, and never from the server. Many steps leave the file as it was."""
        if (text := self.screen.text) not in self.journeys:
            self.journeys[text] = journey_of(open_with_companions(self.path))
        return self.journeys[text]

    def days_logged(self):
        return {str(turn.place): (turn.days, turn.told) for turn in self.journey().played}

    def turns_logged(self):
        return set(self.days_logged())

    def typed_now(self):
        return {text for text in self.typed if text in self.screen.text.split("\nlog:")[0]}

    def players_have(self):
        window = self.screen.get(self.screen.players_address).text
        found = set().union(*map(sentences, re.findall(ALOUD, window)))
        journey = self.journey()
        recap = public_record(journey.graph, attachments(journey)[0], journey.game.rules.arrival)
        in_the_recap = set().union(*(sentences(words(para.content)) for day in recap.days for para in recap_words(day)))
        assert in_the_recap == found
        assert "Hush" not in window + repr(recap)
        return found

    @invariant()
    def the_players_have_what_was_confirmed_and_nothing_is_lost(self):
        have = self.players_have()
        assert have <= self.confirmed
        assert self.may_lose_words or not self.days_logged() or self.had <= have
        assert self.typed_now() == self.typed
        self.earlier[self.screen.text] = set(self.typed)
        self.had, self.may_lose_words = have, False


@pytest.mark.parametrize("route", [CARAVAN, AXX], ids=["caravan", "axx"])
@pytest.mark.usefixtures("no_scenery")
def test_any_evening(route):
    seeded = settings(
        max_examples=6,
        stateful_step_count=20,
        derandomize=True,
        database=None,
        phases=[Phase.generate],
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(type("Evening", (Evening,), {"route": route}), settings=seeded)
