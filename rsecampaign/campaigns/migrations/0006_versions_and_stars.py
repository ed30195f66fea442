import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0005_thumbnails"),
    ]

    operations = [
        migrations.CreateModel(
            name="TextVersion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("model", models.CharField(max_length=60)),
                ("row_id", models.PositiveBigIntegerField()),
                ("field", models.CharField(max_length=30)),
                ("text", models.TextField()),
                ("hidden", models.BooleanField(default=False)),
                ("saved_at", models.DateTimeField(null=True)),
                ("open_until", models.DateTimeField(null=True)),
            ],
        ),
        migrations.AddField(
            model_name="campaign",
            name="players_write",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="entry",
            name="starred_by",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="+",
                to="campaigns.member",
            ),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                condition=models.Q(("starred_by__isnull", False)),
                fields=["starred_by"],
                name="starred_entries",
            ),
        ),
        migrations.AddField(
            model_name="textversion",
            name="author",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="text_versions",
                to="campaigns.member",
            ),
        ),
        migrations.AddField(
            model_name="textversion",
            name="campaign",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="text_versions",
                to="campaigns.campaign",
            ),
        ),
        migrations.AddIndex(
            model_name="textversion",
            index=models.Index(fields=["campaign", "model", "row_id"], name="versions_of_a_row"),
        ),
    ]
