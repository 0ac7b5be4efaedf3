import datetime
import uuid

import django.contrib.auth.models
import django.contrib.auth.validators
import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import portal.harvesting.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="Alert",
            fields=[
                ("subject", models.CharField(max_length=20, primary_key=True, serialize=False)),
                ("summary", models.TextField()),
                ("remedy", models.TextField()),
                ("since", models.DateTimeField(null=True)),
                ("mailed_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="BackupState",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("last_attempt", models.DateTimeField(null=True)),
                ("last_success", models.DateTimeField(null=True)),
                ("last_error", models.TextField(blank=True)),
                ("folder", models.TextField(blank=True)),
            ],
        ),
        migrations.CreateModel(
            name="Category",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.CharField(max_length=100, unique=True)),
                ("name", models.CharField(max_length=200)),
            ],
            options={
                "verbose_name_plural": "categories",
                "ordering": ["code"],
            },
        ),
        migrations.CreateModel(
            name="Embedding",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text_hash", models.CharField(max_length=32)),
                ("vector", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="Field",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.CharField(max_length=100, unique=True)),
                ("name", models.CharField(max_length=200)),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Gate",
            fields=[
                ("service", models.CharField(max_length=20, primary_key=True, serialize=False)),
                ("held_until", models.DateTimeField(default=django.utils.timezone.now)),
                ("opens_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="PendingJob",
            fields=[
                ("key", models.CharField(max_length=255, primary_key=True, serialize=False)),
                ("requested_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Revision",
            fields=[
                ("subject", models.CharField(max_length=20, primary_key=True, serialize=False)),
                ("number", models.BigIntegerField(default=0)),
                ("epoch", models.UUIDField(default=uuid.uuid4)),
            ],
        ),
        migrations.CreateModel(
            name="Reader",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                (
                    "last_login",
                    models.DateTimeField(blank=True, null=True, verbose_name="last login"),
                ),
                (
                    "is_superuser",
                    models.BooleanField(
                        default=False,
                        help_text="Designates that this user has all permissions without explicitly assigning them.",
                        verbose_name="superuser status",
                    ),
                ),
                (
                    "username",
                    models.CharField(
                        error_messages={"unique": "A user with that username already exists."},
                        help_text="Required. 150 characters or fewer. Letters, digits and @/./+/-/_ only.",
                        max_length=150,
                        unique=True,
                        validators=[django.contrib.auth.validators.UnicodeUsernameValidator()],
                        verbose_name="username",
                    ),
                ),
                (
                    "first_name",
                    models.CharField(blank=True, max_length=150, verbose_name="first name"),
                ),
                (
                    "last_name",
                    models.CharField(blank=True, max_length=150, verbose_name="last name"),
                ),
                (
                    "email",
                    models.EmailField(blank=True, max_length=254, verbose_name="email address"),
                ),
                (
                    "is_staff",
                    models.BooleanField(
                        default=False,
                        help_text="Designates whether the user can log into this admin site.",
                        verbose_name="staff status",
                    ),
                ),
                (
                    "is_active",
                    models.BooleanField(
                        default=True,
                        help_text="Designates whether this user should be treated as active. Unselect this instead of deleting accounts.",
                        verbose_name="active",
                    ),
                ),
                (
                    "date_joined",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="date joined"
                    ),
                ),
                (
                    "is_curator",
                    models.BooleanField(
                        db_default=False,
                        default=False,
                        help_text="May edit every published list in admin, and nothing else.",
                        verbose_name="curator",
                    ),
                ),
                ("contributes", models.BooleanField(db_default=True, default=True, editable=False)),
                (
                    "is_tracking_paused",
                    models.BooleanField(db_default=False, default=False, editable=False),
                ),
                ("deactivated_at", models.DateTimeField(editable=False, null=True)),
                (
                    "groups",
                    models.ManyToManyField(
                        blank=True,
                        help_text="The groups this user belongs to. A user will get all permissions granted to each of their groups.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.group",
                        verbose_name="groups",
                    ),
                ),
                (
                    "user_permissions",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Specific permissions for this user.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.permission",
                        verbose_name="user permissions",
                    ),
                ),
            ],
            options={
                "ordering": ["username"],
            },
            managers=[
                ("objects", django.contrib.auth.models.UserManager()),
            ],
        ),
        migrations.CreateModel(
            name="Collection",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=200)),
                (
                    "reader",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="collections",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="CuratedList",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=200)),
                ("description", models.TextField(blank=True)),
                ("is_draft", models.BooleanField(default=False)),
                (
                    "is_for_everyone",
                    models.BooleanField(
                        default=True,
                        help_text="Otherwise only its followers get its papers in their wish-lists.",
                        verbose_name="recommend to everyone",
                    ),
                ),
                (
                    "is_default",
                    models.BooleanField(
                        db_default=False,
                        default=False,
                        help_text="They follow it on joining, and can unfollow. One list at a time is the default.",
                        verbose_name="default for new readers",
                    ),
                ),
                (
                    "co_editors",
                    models.ManyToManyField(
                        blank=True, related_name="co_edited_lists", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "curator",
                    models.ForeignKey(
                        blank=True,
                        help_text="Named on the cards that this list puts in a wish-list.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="curated_lists",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "followers",
                    models.ManyToManyField(
                        blank=True, related_name="followed_lists", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Division",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("papers", models.PositiveIntegerField()),
                ("by_meaning", models.BooleanField()),
                ("topics", models.ManyToManyField(related_name="+", to="portal.category")),
                (
                    "within",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="division",
                        to="portal.category",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="UnusedEmbedding",
            fields=[
                (
                    "embedding",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="disuse",
                        serialize=False,
                        to="portal.embedding",
                    ),
                ),
                ("since", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="EmbeddingModel",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField()),
                ("max_tokens", models.PositiveIntegerField()),
                ("weights_hash", models.CharField(blank=True, max_length=64)),
                ("problem", models.TextField(blank=True)),
                ("complete_through", models.BigIntegerField(default=-1)),
                ("published_at", models.DateTimeField(null=True)),
                ("whitening", models.BinaryField(default=b"")),
                ("dimensions", models.PositiveIntegerField(default=0)),
                ("fitted_revision", models.BigIntegerField(default=0)),
                ("vectors_until_refit", models.IntegerField(default=0)),
            ],
            options={
                "verbose_name": "embedding model",
                "verbose_name_plural": "embedding model",
                "constraints": [
                    models.UniqueConstraint(fields=("name", "max_tokens"), name="model_once")
                ],
            },
        ),
        migrations.AddField(
            model_name="embedding",
            name="model",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="embeddings",
                to="portal.embeddingmodel",
            ),
        ),
        migrations.AddField(
            model_name="category",
            name="field",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="categories",
                to="portal.field",
            ),
        ),
        migrations.CreateModel(
            name="Follow",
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
                        choices=[("author", "Author"), ("phrase", "Phrase")], max_length=6
                    ),
                ),
                ("text", models.CharField(max_length=500)),
                (
                    "reader",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="follows",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("role", models.CharField(max_length=20)),
                ("host", models.CharField(max_length=255)),
                ("seen_at", models.DateTimeField()),
                ("free_bytes", models.BigIntegerField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("role", "host"), name="one_heartbeat_each")
                ],
            },
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("token_hash", models.CharField(editable=False, max_length=64, unique=True)),
                ("expires_at", models.DateTimeField(editable=False, verbose_name="expires")),
                (
                    "email",
                    models.EmailField(
                        blank=True,
                        help_text="Optional.",
                        max_length=254,
                        verbose_name="e-mail address",
                    ),
                ),
                ("is_first_run", models.BooleanField(default=False, editable=False)),
                (
                    "is_self_requested",
                    models.BooleanField(db_default=False, default=False, editable=False),
                ),
                (
                    "reader",
                    models.ForeignKey(
                        blank=True,
                        help_text="Gives the person this reader's name and history. Leave empty for a newcomer.",
                        limit_choices_to=models.Q(
                            ("last_login", None), ("password__startswith", "!")
                        ),
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="invitations",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="imported reader",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Paper",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "public_id",
                    models.CharField(
                        help_text="Used in addresses, imports and exports.",
                        max_length=255,
                        unique=True,
                        verbose_name="id",
                    ),
                ),
                ("id_is_made", models.BooleanField(default=False, editable=False)),
                ("title", models.TextField()),
                ("abstract", models.TextField(blank=True)),
                ("abstract_is_model_written", models.BooleanField(default=False)),
                ("authors", models.JSONField(blank=True, default=list)),
                (
                    "published",
                    models.CharField(
                        blank=True,
                        help_text="YYYY, YYYY-MM or YYYY-MM-DD.",
                        max_length=10,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^\\d{4}(-\\d\\d){0,2}\\Z", "Use YYYY, YYYY-MM or YYYY-MM-DD."
                            )
                        ],
                    ),
                ),
                ("published_on", models.DateField(default=datetime.date(1, 1, 1), editable=False)),
                ("doi", models.CharField(blank=True, max_length=255, verbose_name="DOI")),
                ("arxiv_id", models.CharField(blank=True, max_length=255, verbose_name="arXiv id")),
                (
                    "pubmed_id",
                    models.CharField(blank=True, max_length=255, verbose_name="PubMed id"),
                ),
                (
                    "is_retracted",
                    models.BooleanField(
                        default=False,
                        help_text="Labelled wherever it shows, and never recommended.",
                        verbose_name="retracted",
                    ),
                ),
                ("url", models.URLField(blank=True, max_length=2000, verbose_name="URL")),
                ("venue", models.TextField(blank=True)),
                ("keywords", models.JSONField(blank=True, default=list)),
                ("origin", models.TextField(blank=True, editable=False)),
                ("match_key", models.BigIntegerField(db_index=True, default=0, editable=False)),
                (
                    "added_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
                ("revision", models.BigIntegerField(db_index=True, default=0, editable=False)),
                (
                    "private_to",
                    models.ForeignKey(
                        db_index=False,
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="private_papers",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LibraryEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("added_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "status",
                    models.CharField(
                        blank=True,
                        choices=[("to-read", "To read"), ("reading", "Reading"), ("read", "Read")],
                        db_default="",
                        default="",
                        max_length=8,
                    ),
                ),
                ("note", models.TextField(blank=True, db_default="", default="")),
                ("tags", models.JSONField(blank=True, db_default=[], default=list)),
                ("uploaded", models.JSONField(db_default=[], default=list, editable=False)),
                (
                    "collections",
                    models.ManyToManyField(
                        blank=True, related_name="entries", to="portal.collection"
                    ),
                ),
                (
                    "reader",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="library",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "paper",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="library_entries",
                        to="portal.paper",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Identifier",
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
                            ("alias", "Alias"),
                            ("arxiv", "Arxiv"),
                            ("doi", "Doi"),
                            ("pubmed", "Pubmed"),
                        ],
                        max_length=10,
                    ),
                ),
                ("value", models.CharField(max_length=255)),
                (
                    "paper",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="identifiers",
                        to="portal.paper",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="EmbeddedPaper",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("paper_revision", models.BigIntegerField()),
                ("revision", models.BigIntegerField(null=True)),
                (
                    "embedding",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="papers",
                        to="portal.embedding",
                    ),
                ),
                (
                    "model",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="papers",
                        to="portal.embeddingmodel",
                    ),
                ),
                (
                    "paper",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="portal.paper",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Pick",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveIntegerField()),
                ("note", models.TextField(blank=True, default="")),
                (
                    "curated_list",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="picks",
                        to="portal.curatedlist",
                    ),
                ),
                (
                    "paper",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="picks",
                        to="portal.paper",
                    ),
                ),
            ],
            options={
                "ordering": ["position", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Placement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveSmallIntegerField()),
                ("inferred", models.BooleanField(db_default=False)),
                ("published_on", models.DateField()),
                (
                    "category",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="placements",
                        to="portal.category",
                    ),
                ),
                (
                    "paper",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="placements",
                        to="portal.paper",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "value",
                    models.CharField(
                        choices=[("good", "Good"), ("moderate", "Moderate"), ("bad", "Bad")],
                        max_length=8,
                    ),
                ),
                ("rated_at", models.DateTimeField(default=django.utils.timezone.now, null=True)),
                (
                    "paper",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="ratings",
                        to="portal.paper",
                    ),
                ),
                (
                    "reader",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="ratings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="RequestCount",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("caller", models.CharField(max_length=64)),
                ("minute", models.IntegerField()),
                ("requests", models.IntegerField(default=1)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("minute", "caller"), name="counted_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="ResetLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("token_hash", models.CharField(editable=False, max_length=64, unique=True)),
                ("expires_at", models.DateTimeField(editable=False, verbose_name="expires")),
                ("issued_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("used_at", models.DateTimeField(null=True)),
                (
                    "issued_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "reader",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reset_links",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["-issued_at"],
            },
        ),
        migrations.CreateModel(
            name="SignInLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("token_hash", models.CharField(editable=False, max_length=64, unique=True)),
                ("expires_at", models.DateTimeField(editable=False, verbose_name="expires")),
                (
                    "reader",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sign_in_links",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Source",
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
                            ("arxiv", "arXiv category"),
                            ("biorxiv", "bioRxiv subject"),
                            ("medrxiv", "medRxiv subject"),
                            ("journal", "Journal"),
                            ("author", "Author"),
                            ("topic", "Topic"),
                            ("words", "Words"),
                        ],
                        max_length=10,
                    ),
                ),
                ("query", models.CharField(max_length=300)),
                (
                    "first_day",
                    models.DateField(
                        default=portal.harvesting.models.a_month_ago,
                        verbose_name="fetch papers since",
                    ),
                ),
                ("is_paused", models.BooleanField(default=False, verbose_name="paused")),
                ("name", models.TextField(blank=True, editable=False)),
                ("works_filter", models.TextField(blank=True, editable=False)),
                ("covered_to", models.DateField(editable=False, null=True)),
                ("began_on", models.DateField(editable=False, null=True)),
                ("cursor", models.TextField(blank=True, editable=False)),
                ("added_so_far", models.PositiveIntegerField(default=0, editable=False)),
                (
                    "due_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now,
                        editable=False,
                        verbose_name="next harvest",
                    ),
                ),
                (
                    "held_until",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
                ("failures", models.PositiveIntegerField(default=0, editable=False)),
                ("last_success", models.DateTimeField(editable=False, null=True)),
                (
                    "last_count",
                    models.PositiveIntegerField(
                        editable=False, null=True, verbose_name="papers added"
                    ),
                ),
                ("error", models.TextField(blank=True, editable=False)),
                ("note", models.TextField(blank=True, editable=False)),
            ],
            options={
                "ordering": ["kind", "query"],
                "constraints": [
                    models.UniqueConstraint(fields=("kind", "query"), name="followed_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Token",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        help_text="What it is for, such as “laptop scripts”.", max_length=100
                    ),
                ),
                ("secret_hash", models.CharField(editable=False, max_length=64, unique=True)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
                ("last_used_on", models.DateField(editable=False, null=True)),
                (
                    "reader",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="api_tokens",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Upload",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("for_catalogue", models.BooleanField(default=False)),
                ("file_name", models.CharField(blank=True, max_length=255)),
                ("links", models.JSONField(default=list)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("length", models.PositiveIntegerField(default=0)),
                ("reached", models.PositiveIntegerField(default=0)),
                ("counts", models.JSONField(default=dict)),
                ("problems", models.JSONField(default=list)),
                ("is_finished", models.BooleanField(default=False)),
                ("failure", models.TextField(blank=True)),
                (
                    "reader",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="uploads",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="UploadPart",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("content", models.BinaryField()),
                (
                    "upload",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="parts",
                        to="portal.upload",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="collection",
            constraint=models.UniqueConstraint(fields=("reader", "name"), name="named_once"),
        ),
        migrations.AddConstraint(
            model_name="embedding",
            constraint=models.UniqueConstraint(fields=("model", "text_hash"), name="embedded_once"),
        ),
        migrations.AddConstraint(
            model_name="follow",
            constraint=models.UniqueConstraint(
                fields=("reader", "kind", "text"), name="follow_once"
            ),
        ),
        migrations.AddIndex(
            model_name="paper",
            index=models.Index(fields=["-published_on", "-id"], name="paper_newest"),
        ),
        migrations.AddIndex(
            model_name="paper",
            index=models.Index(
                condition=models.Q(("private_to__isnull", False)),
                fields=["private_to"],
                name="paper_private",
            ),
        ),
        migrations.AddConstraint(
            model_name="libraryentry",
            constraint=models.UniqueConstraint(fields=("reader", "paper"), name="kept_once"),
        ),
        migrations.AddConstraint(
            model_name="identifier",
            constraint=models.UniqueConstraint(fields=("value", "kind"), name="names_one_paper"),
        ),
        migrations.AddIndex(
            model_name="embeddedpaper",
            index=models.Index(
                condition=models.Q(("revision", None)), fields=["model"], name="vector_unpublished"
            ),
        ),
        migrations.AddConstraint(
            model_name="embeddedpaper",
            constraint=models.UniqueConstraint(fields=("model", "paper"), name="one_vector_each"),
        ),
        migrations.AddConstraint(
            model_name="pick",
            constraint=models.UniqueConstraint(
                fields=("curated_list", "paper"), name="picked_once"
            ),
        ),
        migrations.AddIndex(
            model_name="placement",
            index=models.Index(
                fields=["category", "-published_on", "-paper"], name="placement_newest"
            ),
        ),
        migrations.AddConstraint(
            model_name="placement",
            constraint=models.UniqueConstraint(fields=("paper", "category"), name="placed_once"),
        ),
        migrations.AddConstraint(
            model_name="rating",
            constraint=models.UniqueConstraint(fields=("reader", "paper"), name="rated_once"),
        ),
    ]
