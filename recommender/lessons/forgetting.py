from recommender.lessons.models import StoredLessons
from recommender.lists.requesting import request_refresh_of_everyone


def forget_lessons() -> None:
    """Lessons mix everyone's reading, so all go. The refresh ends by learning them again."""
    StoredLessons.objects.all().delete()
    request_refresh_of_everyone()
