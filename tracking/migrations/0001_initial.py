import django.core.validators
import django.db.models.deletion
import django.utils.timezone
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
            name="Credit",
            fields=[
                (
                    "rating",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="credit",
                        serialize=False,
                        to="portal.rating",
                    ),
                ),
                ("place", models.CharField(max_length=40)),
                ("expert", models.CharField(max_length=40)),
            ],
        ),
        migrations.CreateModel(
            name="MinedTables",
            fields=[
                (
                    "reader",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="mined_tables",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("visits", models.PositiveIntegerField(default=0)),
                ("rows", models.JSONField(default=list)),
                ("open_since", models.FloatField(default=0)),
                ("basis", models.BigIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="MiningThresholds",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "interest_support",
                    models.PositiveSmallIntegerField(
                        default=40,
                        help_text="A category is an interest when it appears in at least this share of a reader's visits since they first read it. Lower it to give readers more interests.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="interest support α (%)",
                    ),
                ),
                (
                    "behavior_support",
                    models.PositiveSmallIntegerField(
                        default=25,
                        help_text="Two categories are a behavior when they are read together in at least this share of visits. Lower it if the “similar behaviors” panel is often empty.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="behavior support β (%)",
                    ),
                ),
                (
                    "minimum_count",
                    models.PositiveSmallIntegerField(
                        default=2,
                        help_text="A category or pair counts only after this many visits, or library papers.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="minimum count γ",
                    ),
                ),
                (
                    "expiry",
                    models.PositiveSmallIntegerField(
                        default=10,
                        help_text="A category or pair is forgotten after more than this many visits without it.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000),
                        ],
                        verbose_name="expiry λ",
                    ),
                ),
                (
                    "cluster_distance",
                    models.FloatField(
                        default=1.6,
                        help_text="A reader joins the nearest cluster within this distance. At 1 they may differ by one interest or behavior, at 2 by four. Raise it for fewer, larger clusters.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="cluster distance δ",
                    ),
                ),
            ],
            options={
                "verbose_name": "thresholds",
                "verbose_name_plural": "thresholds",
                "constraints": [
                    models.CheckConstraint(condition=models.Q(("id", 1)), name="one_thresholds_row")
                ],
            },
        ),
        migrations.CreateModel(
            name="Impression",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("shown_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("papers", models.JSONField()),
                (
                    "reader",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="impressions",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["reader", "-shown_at"], name="impression_latest")],
            },
        ),
        migrations.CreateModel(
            name="Mute",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("keyword", "Keyword"),
                            ("author", "Author"),
                            ("category", "Category"),
                        ],
                        max_length=10,
                    ),
                ),
                ("value", models.CharField(max_length=200)),
                (
                    "reader",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="mutes",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["kind", "value"],
                "constraints": [
                    models.UniqueConstraint(fields=("reader", "kind", "value"), name="muted_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="PickedCategory",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "category",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="portal.category",
                    ),
                ),
                (
                    "reader",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="picked_categories",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("reader", "category"), name="category_picked_once"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="View",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("opened_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("seconds", models.PositiveIntegerField(default=0)),
                (
                    "paper",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="views",
                        to="portal.paper",
                    ),
                ),
                (
                    "reader",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="views",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["reader", "paper"], name="view_of_paper")],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("reader", "opened_at", "paper"), name="viewed_once"
                    )
                ],
            },
        ),
    ]
