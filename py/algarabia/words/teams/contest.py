"""A team quiz as it stands: its teams, its words, and the answers that have been entered."""

from typing import Literal

from pydantic import Field

from algarabia.core.formats import Format
from algarabia.core.model import Model
from algarabia.match.seats import Name
from algarabia.words.questions import Prompt

TEAMS = range(2, 9)
WORDS = range(1, 101)
SECONDS = (0, 15, 30, 45, 60)


class ContestPlan(Model):
    """What is chosen before it begins."""

    deck: str
    teams: tuple[Name, ...] = Field(min_length=TEAMS[0], max_length=TEAMS[-1])
    words: int = Field(ge=WORDS[0], le=WORDS[-1])
    seconds: int = Field(default=0, ge=0, le=600)


class Contest(Model):
    format: Literal[1] = 1
    plan: ContestPlan
    prompts: tuple[Prompt, ...] = ()
    """None until it has begun."""
    answers: tuple[tuple[int | None, ...], ...] = ()
    """By word and then by team."""
    place: int = 0
    stage: Literal["asking", "revealed", "correcting", "over"] = "asking"
    revealed: int = 0
    """How many words have been revealed, and so count."""

    def begun(self, prompts: list[Prompt]) -> "Contest":
        blank = [[None] * len(self.plan.teams)] * len(prompts)
        return Contest(plan=self.plan).but(prompts=prompts, answers=blank)

    def entering(self, team: int, choice: int | None) -> "Contest":
        answers = [list(row) for row in self.answers]
        answers[self.place][team] = choice
        return self.but(answers=answers)

    def gain(self, team: int, place: int) -> int:
        prompt = self.prompts[place]
        return prompt.card.points if self.answers[place][team] == prompt.truth else 0

    def scores(self) -> list[int]:
        teams, places = range(len(self.plan.teams)), range(self.revealed)
        return [sum(self.gain(team, place) for place in places) for team in teams]

    def ranking(self) -> list[tuple[int, int, int]]:
        """List each team's rank, number and score, the best first. Equals share a rank."""
        scores = self.scores()
        ranks = [1 + sum(other > score for other in scores) for score in scores]
        return sorted(zip(ranks, range(len(scores)), scores, strict=True))

    def missed_by(self, *teams: int) -> list[int]:
        """List the places of the words that any of these teams missed."""
        return [n for n in range(self.revealed) if not all(self.gain(team, n) for team in teams)]


CONTEST = Format(Contest)
