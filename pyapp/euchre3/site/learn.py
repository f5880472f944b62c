"""The parts of the Learn page that follow from the code."""

from euchre3.app import routes
from euchre3.app.html.tags import tag
from euchre3.app.intents import write_intent
from euchre3.features.lessons import course


def lesson_buttons() -> str:
    return "".join(
        tag(
            "button",
            {
                "data-go": write_intent(routes.Lesson(name)),
                "data-lesson": name,
                "data-number": course.number_of(name),
            },
            script.title,
        )
        for name, script in course.LESSONS.items()
    )
