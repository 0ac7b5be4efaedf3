"""Making two papers one, with everything that readers did to either."""

from django.db import transaction

from portal.library.models import LibraryEntry
from portal.lists.models import Pick
from portal.notes import join_notes
from portal.papers.details import HARMLESS, earliest, fill_gaps
from portal.papers.identifiers import ALIAS, public_names
from portal.papers.likeness import years_apart, years_fit
from portal.papers.models import UPLOAD, Paper
from portal.papers.writing import (
    add_names,
    delete_papers,
    given_categories,
    lock_catalogue,
    save_papers,
)
from portal.ratings.models import Rating
from portal.signals import activity_changed, lists_changed, papers_merged

PROGRESS = ["", *LibraryEntry.Status.values]


@transaction.atomic
def merge_papers(keep: Paper, duplicate: Paper) -> None:
    """`keep` takes the details that it lacks, unless they are private, and the earlier date."""
    if keep.pk == duplicate.pk or keep.private_to_id:
        raise ValueError("A paper can only be merged into another, public one.")
    lock_catalogue()
    for paper in (keep, duplicate):
        # The lock keeps a new rating or note from being deleted with the duplicate.
        paper.refresh_from_db(from_queryset=Paper.objects.select_for_update())
    papers_merged.send(sender=Paper, keep=keep, duplicate=duplicate)
    readers = _move_ratings(keep, duplicate) | _move_library_entries(keep, duplicate)
    _move_picks(keep, duplicate)
    if not duplicate.private_to_id:
        _take_details(keep, duplicate)
    duplicate.identifiers.update(paper=keep)
    add_names([(keep, (ALIAS, duplicate.public_id))])
    delete_papers([duplicate.pk])
    for reader_id in readers:
        activity_changed.send(sender=Paper, reader_id=reader_id)


@transaction.atomic
def share_paper(paper: Paper) -> Paper:
    """Make a private paper public. Returns it, or the public twin that it was merged into."""
    lock_catalogue()
    paper.refresh_from_db()
    if not paper.private_to_id:
        return paper
    # A manuscript's link may open its editor, or name its owner.
    paper.url = ""
    alike = Paper.objects.public().filter(match_key=paper.match_key).order_by("pk")
    twins = [other for other in alike if years_fit(paper, other)]
    if shared := min(twins, key=lambda twin: years_apart(paper, twin), default=None):
        merge_papers(shared, paper)
        fill_gaps(shared, paper, HARMLESS)
    else:
        shared = paper
        shared.private_to, shared.origin = None, UPLOAD
    save_papers([(shared, given_categories([shared.pk])[shared.pk])])
    return shared


def _take_details(keep: Paper, duplicate: Paper) -> None:
    placed = given_categories([keep.pk, duplicate.pk])
    fill_gaps(keep, duplicate)
    keep.published = earliest(keep.published, duplicate.published)
    keep.added_at = min(keep.added_at, duplicate.added_at)
    save_papers([(keep, placed[keep.pk] + placed[duplicate.pk])])
    add_names((keep, name) for name in public_names(duplicate))


def _move_ratings(keep: Paper, duplicate: Paper) -> set[int]:
    """Of a reader's two ratings the later counts. Returns the readers affected."""
    kept = {rating.reader_id: rating for rating in Rating.objects.filter(paper=keep)}
    moving = Rating.objects.filter(paper=duplicate)
    readers = {rating.reader_id for rating in moving}
    for rating in moving:
        other = kept.get(rating.reader_id)
        if other and rating.rated_at and (not other.rated_at or other.rated_at < rating.rated_at):
            other.value, other.rated_at = rating.value, rating.rated_at
            other.save()
    moving.exclude(reader__in=kept).update(paper=keep)
    return readers


def _move_library_entries(keep: Paper, duplicate: Paper) -> set[int]:
    """Returns the readers affected."""
    kept = {entry.reader_id: entry for entry in LibraryEntry.objects.filter(paper=keep)}
    moving = LibraryEntry.objects.filter(paper=duplicate)
    readers = {entry.reader_id for entry in moving}
    for entry in moving:
        if other := kept.get(entry.reader_id):
            other.note = join_notes(other.note, entry.note)
            other.status = max(other.status, entry.status, key=PROGRESS.index)
            other.tags = list(dict.fromkeys(other.tags + entry.tags))
            other.uploaded = list(dict.fromkeys(other.uploaded + entry.uploaded))
            other.added_at = min(other.added_at, entry.added_at)
            other.save()
            other.collections.add(*entry.collections.all())
    moving.exclude(reader__in=kept).update(paper=keep)
    return readers


def _move_picks(keep: Paper, duplicate: Paper) -> None:
    """On a list that has both, the paper takes the higher place and both notes."""
    moving = Pick.objects.filter(paper=duplicate)
    if not moving:
        return
    for pick in moving:
        if twin := keep.picks.filter(curated_list=pick.curated_list_id).first():
            twin.position = min(twin.position, pick.position)
            twin.note = join_notes(twin.note, pick.note)
            twin.save()
    moving.filter(curated_list__picks__paper=keep).delete()
    moving.update(paper=keep)
    lists_changed.send(sender=Pick)
