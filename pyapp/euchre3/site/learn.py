"""The parts of the Learn page that follow from the code."""

from euchre3.ui import places
from euchre3.ui.intents import write_intent
from euchre3.ui.lessons import course
from euchre3.web.html.tags import tag


def lesson_buttons() -> str:
    return "".join(
        tag(
            "button",
            {
                "data-go": write_intent(places.Lesson(name)),
                "data-lesson": name,
                "data-number": course.number_of(name),
            },
            script.title,
        )
        for name, script in course.LESSONS.items()
    )
