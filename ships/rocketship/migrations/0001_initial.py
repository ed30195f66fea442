import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="BogieRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=60)),
                ("name", models.CharField(max_length=60)),
                ("source", models.CharField(max_length=10)),
                ("text", models.TextField(blank=True)),
                ("retired", models.BooleanField()),
                ("to_hit", models.PositiveSmallIntegerField()),
                ("structure", models.PositiveSmallIntegerField()),
                ("armor", models.PositiveSmallIntegerField()),
                ("hardness", models.PositiveSmallIntegerField()),
                ("weapons", models.JSONField()),
                ("parts", models.JSONField()),
                ("stat", models.PositiveSmallIntegerField()),
                ("gunnery", models.PositiveSmallIntegerField()),
                ("burst", models.PositiveSmallIntegerField()),
                ("aim", models.PositiveSmallIntegerField()),
                ("defense", models.PositiveSmallIntegerField()),
                ("cards", models.JSONField()),
                (
                    "revision",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.packrevision",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("revision", "key"), name="bogierow_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="PacketRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=60)),
                ("name", models.CharField(max_length=60)),
                ("source", models.CharField(max_length=10)),
                ("text", models.TextField(blank=True)),
                ("retired", models.BooleanField()),
                ("to_hit", models.PositiveSmallIntegerField()),
                ("structure", models.PositiveSmallIntegerField()),
                ("armor", models.PositiveSmallIntegerField()),
                ("hardness", models.PositiveSmallIntegerField()),
                ("weapons", models.JSONField()),
                ("parts", models.JSONField()),
                ("top_velocity", models.PositiveSmallIntegerField()),
                ("acceleration", models.PositiveSmallIntegerField()),
                ("fuel", models.PositiveSmallIntegerField()),
                ("days_an_au", models.PositiveSmallIntegerField()),
                ("recharge_hours", models.PositiveSmallIntegerField()),
                ("upkeep", models.PositiveSmallIntegerField()),
                ("language", models.CharField(max_length=60)),
                ("finish", models.CharField(max_length=20)),
                ("art", models.CharField(max_length=60, null=True)),
                ("picture", models.CharField(max_length=64, null=True)),
                ("map", models.CharField(max_length=64, null=True)),
                ("surfaces", models.JSONField()),
                ("systems", models.JSONField()),
                ("stations", models.JSONField()),
                (
                    "revision",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.packrevision",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("revision", "key"), name="packetrow_once")
                ],
            },
        ),
    ]
