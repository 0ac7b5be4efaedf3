import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("portal", "0001_initial"),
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
    ]
