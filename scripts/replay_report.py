"""Replays the fault in a report that a player copied, at the commit that built their site.

python -m replay_report REPORT.json
"""

import json
import sys
from pathlib import Path
from typing import Any

import headless
from algarabia.games.registry import GAMES
from algarabia.match.journal import Journal
from algarabia.match.summary import Summary
from algarabia.shell.save import Save
from algarabia.shell.table.local import local_table
from algarabia.shell.table.screen import table_screen


async def replay(report: dict[str, Any]) -> list[str]:
    """Replay a report, and return the errors that came again. The game is shown from before its
    last play, which is acted out, and then the controls are pressed that the player had pressed
    since."""
    tab, evidence = headless.Tab(), report["evidence"]
    tab.app.preferences.change(**report["settings"])
    await tab.open("#/" if evidence else f"#/{report['screen']}")
    if evidence:
        journal, lines = Journal.read(evidence["lines"], GAMES), evidence["lines"]
        summary = Summary.model_validate(evidence["summary"])
        table = local_table(Save(tab.store, summary, journal), tab.app.services)
        if len(lines) > 2:
            table.save.journal = Journal.read(lines[:-1], GAMES)
        tab.app.display.show(table_screen(table, tab.app.services))
        if len(lines) > 2:
            table.save.journal = journal
            table.on_update(table.latest())
    await tab.settle(10)
    for intent in report["presses"]:
        for step in [*(["ready"] if "ready" in tab.intents() else []), intent]:
            if step.split()[0] in tab.app.all_verbs():  # A guest's controls are not replayed.
                tab.app.press(step)
            await tab.settle(0.5)
    await tab.settle(10)
    return tab.device.errors


if __name__ == "__main__":
    errors = headless.run(replay(json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))))
    print(*errors or ["The fault did not come again."], sep="\n")
    sys.exit(bool(errors))
