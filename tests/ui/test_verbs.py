"""A control's verb has exactly one handler."""

import pytest

from algarabia.shell.screen import StaticScreen
from algarabia.ui.parts import button, do
from algarabia.ui.verbs import HasVerbs, VerbError, merged, verb
from headless import Tab


class Door(HasVerbs):
    @verb("knock")
    def knock(self, times):
        return "knock" * int(times)


def test_a_subclass_keeps_its_verbs_and_may_override_their_methods():
    class Bell(Door):
        def knock(self, times):
            return "ring" * int(times)

    assert [each().verbs()["knock"]("2") for each in (Door, Bell)] == ["knockknock", "ringring"]


def test_a_verb_cannot_be_registered_twice_in_a_class_or_across_a_screens_parts():
    with pytest.raises(VerbError, match="'knock' twice"):

        class Gate(Door):
            @verb("knock")
            def rattle(self): ...

    with pytest.raises(VerbError, match="'knock'"):
        merged(Door().verbs(), Door().verbs())


async def test_a_control_with_an_unknown_verb_fails_any_test_that_draws_it_and_is_reported():
    tab = Tab()
    tab.app.display.show(StaticScreen("door", lambda: button("Knock", do("knock"))))
    assert tab.device.errors == ["no handler for ['knock']"]
    await tab.press("knock")
    assert "StaticScreen has no verb 'knock'" in tab.device.errors[1]
