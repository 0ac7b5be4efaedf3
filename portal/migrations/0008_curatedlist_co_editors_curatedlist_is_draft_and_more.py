from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('portal', '0007_upload_uploadpart'),
    ]

    operations = [
        migrations.AddField(
            model_name='curatedlist',
            name='co_editors',
            field=models.ManyToManyField(blank=True, related_name='co_edited_lists', to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddField(
            model_name='curatedlist',
            name='is_draft',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='libraryentry',
            name='status',
            field=models.CharField(blank=True, choices=[('to-read', 'To read'), ('reading', 'Reading'), ('read', 'Read')], db_default='', default='', max_length=8),
        ),
        migrations.AddField(
            model_name='pick',
            name='note',
            field=models.TextField(blank=True, default=''),
        ),
        migrations.AddField(
            model_name='reader',
            name='contributes',
            field=models.BooleanField(db_default=True, default=True, editable=False),
        ),
        migrations.AddField(
            model_name='reader',
            name='is_tracking_paused',
            field=models.BooleanField(db_default=False, default=False, editable=False),
        ),
    ]
