"""Shows a lesson on the table, and keeps the player's progress in its route."""

from euchre3.app import routes
from euchre3.app.commands import NextLesson
from euchre3.app.context import Context
from euchre3.features.lessons.course import LESSONS
from euchre3.features.lessons.progress import note_lesson_done
from euchre3.features.lessons.tutor import Tutor
from euchre3.features.table.screen import TableScreen


class LessonScreen(TableScreen):
    """The table of a lesson, which notes how far the player has come each time it is drawn."""

    session: Tutor
    is_real_game = False

    def __init__(self, context: Context, route: routes.Lesson) -> None:
        if route.name not in LESSONS:  # The browser may have kept it from another release.
            raise ValueError("There is no such lesson.")
        super().__init__(context, Tutor(route.name, route.step, context.settings))

    def press_next_lesson(self, intent: NextLesson) -> None:
        self.context.page.navigate((*self.context.routes_before, routes.Lesson(intent.name)))

    def show(self) -> None:
        super().show()
        self.context.replace(routes.Lesson(self.session.name, self.session.done))
        if self.session.finished:
            note_lesson_done(self.context.page.store, self.session.name)
