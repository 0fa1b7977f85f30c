"""All that the code below `cli/` says of flags and commands. The Python API gives the same words."""

from pathlib import Path

from prep.core.english import argument
from prep.core.remedies import AddTheKey, Advice, GoBy, LogTheSheet, Remedy, SettleTheJourney, UndoOrAmend

_ADVICE = {
    Advice.START_FROM_A_NEW_ROUTE: "It should be plain YAML text; `prep new` writes a route to start from.",
    Advice.ADD_AN_ITEM: "Add at least one item, starting with a dash.",
    Advice.MEND_THOSE_ABOVE: "Mend those above, and run again.",
    Advice.TRY_AGAIN: "Run the command again.",
    Advice.REPLACE_THE_ARCHIVE: "Add --replace to overwrite it, or choose another folder with -o.",
    Advice.DELETE_THE_LINK: "Delete the link, or choose another folder with -o.",
    Advice.PRINT_ELSEWHERE: "Choose another -o.",
    Advice.GIVE_A_ROUTE_OR_AN_ARCHIVE: (
        "Give the route file, or the -archive.pdf that `prep archive` wrote. Printing one to PDF strips it."
    ),
    Advice.GIVE_THE_PLAYERS_FILE: "Give the -players.pdf that `prep packet` wrote.",
    Advice.SAVE_THE_FORM: "Fill in the -players.pdf and keep it with Save, or run `prep log` without --sheet.",
    Advice.GO_ONWARD: "Leave out --back.",
    Advice.CONFIRM_THE_DAY: "If it was played, confirm it in prep log.",
    Advice.STOP_LOGGING_AND_AMEND: "Quit, and run prep log with --amend.",
    Advice.GO_SOMEWHERE: "Set out with `prep go PLACE`, or name a file.",
    Advice.REST_ON_THE_ROAD: "Log the days as `rest 2` in `prep log`, and leave out --wait.",
    Advice.GO_ON_FROM_IT: (
        "Leave out --replace to go on from it, or take its last day back with `forget` in `prep log`."
    ),
    Advice.LOG_A_DAY_FIRST: "Run `prep log` on the route, and then `prep archive` again.",
    Advice.ADD_A_ROAD: "Add one under roads.",
}


def worded(remedy: Remedy) -> str:
    match remedy:
        case str():
            return remedy
        case Advice():
            return _ADVICE[remedy]
        case AddTheKey(key):
            return f"Add it, as in `{key}: …`; `prep new` writes an example."
        case UndoOrAmend(route):
            return (
                "Undo the edit; what changed on the road belongs in `prep log`. "
                f"Or, if the edit is the truth, run `prep log {route} --amend` to rewrite the logged days."
            )
        case LogTheSheet(sheet):
            return f"To log its answers, give `prep log` the option --sheet {argument(sheet)}"
        case GoBy(hidden):
            return f"If they know of it, add {' '.join(f'--via {argument(name)}' for name in hidden)}"
        case SettleTheJourney(is_under_way):
            aside = "--yes if they turn aside where they are, " if is_under_way else ""
            return (
                f"Run `prep log`, or add --arrived if it went to plan, {aside}"
                "or --replace if they go elsewhere instead."
            )


# The browser never shows what follows, so it is plain text.

LEGS, SEED, WANT = "--legs", "--seed", "--want"
CHANGE, WAIT, WAY = "--change", "--wait", "--way"

CHOOSE_ANOTHER_NAME = "Choose another name with -o, or move that file away."
NAME_IT_AS_A_PDF = "Give -o a name ending in .pdf."
NAME_IT_FOR_THE_GM = "Add --players for the players' edition, or give -o another name."
MARKDOWN_HAS_NO_RECORD = (
    "Only the PDF archive carries the record, which `book` and `new --from` read. "
    "Run `prep archive` without --format to get it."
)
REINSTALL_PYYAML = "Install a ready-made one with: pip install --force-reinstall --only-binary pyyaml pyyaml"
HOW_TO_PRINT_THIS_FILE = "Print it with: prep packet THIS-FILE"
START_A_REGION = "Start one with `prep new region.yaml --region`, or name yours with --region FILE."


def archive_it_first(route: Path) -> str:
    return f"Run `prep archive {argument(route)}`, and give the -archive.pdf that it writes."
