import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("portal", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Membership",
            fields=[
                (
                    "reader",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="membership",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("papers", models.BinaryField()),
                ("weights", models.BinaryField()),
                ("cells", models.JSONField()),
                ("stand_ins", models.JSONField()),
                ("profile_type", models.PositiveSmallIntegerField()),
                ("cluster", models.PositiveIntegerField()),
                ("revision", models.BigIntegerField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="ReaderConfidences",
            fields=[
                (
                    "reader",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="confidences",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("terms", models.JSONField(default=dict)),
                ("papers_read", models.PositiveIntegerField(default=0)),
                ("is_due", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="StoredLessons",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("arrays", models.BinaryField()),
                ("learnt_at", models.DateTimeField()),
                ("material", models.PositiveIntegerField()),
                ("version", models.PositiveSmallIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="StoredLists",
            fields=[
                (
                    "reader",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="stored_lists",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("rankings", models.JSONField()),
                ("confidences", models.JSONField()),
                ("likenesses", models.JSONField()),
                ("computed_at", models.DateTimeField()),
                ("outdated_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="SiteConfidences",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("terms", models.JSONField(default=dict)),
                ("progress", models.JSONField(default=list)),
                ("learnt_at", models.DateTimeField(null=True)),
                ("readers_learnt_at", models.DateTimeField(null=True)),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("id", 1)), name="one_site_confidences_row"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="PinnedConfidence",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("family", models.CharField(max_length=50)),
                ("term", models.PositiveSmallIntegerField()),
                (
                    "reader",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pinned_confidences",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("reader", "family"), name="one_pin_per_family"),
                    models.CheckConstraint(
                        condition=models.Q(("term__lte", 7)), name="pin_is_a_fuzzy_term"
                    ),
                ],
            },
        ),
    ]
