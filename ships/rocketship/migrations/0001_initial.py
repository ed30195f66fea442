import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        ("rocketship", "0001_initial"),
        ("ships", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Fight",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField(default=1)),
                ("phase", models.CharField(default="crew", max_length=10)),
                ("air", models.CharField(default="vacuum", max_length=12)),
                ("bogies", models.JSONField(default=list)),
                ("hits", models.JSONField(default=list)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
            ],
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
            },
        ),
        migrations.CreateModel(
            name="Vessel",
            fields=[
                (
                    "ship",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="ships.ship",
                    ),
                ),
                ("packet_id", models.CharField(max_length=60)),
                ("damage", models.PositiveIntegerField(default=0)),
                ("shot_away", models.PositiveIntegerField(default=0)),
                ("armor_used", models.PositiveIntegerField(default=0)),
                ("fuel_used", models.PositiveIntegerField(default=0)),
                ("velocity", models.PositiveIntegerField(default=0)),
                ("rounds_used", models.JSONField(default=dict)),
                ("charges_used", models.JSONField(default=dict)),
                ("damaged_surfaces", models.JSONField(default=list)),
                ("offline", models.JSONField(default=list)),
                ("lost", models.JSONField(default=list)),
                ("wear", models.JSONField(default=dict)),
                ("berth", models.CharField(default="port", max_length=10)),
                ("place", models.CharField(blank=True, max_length=60)),
                ("recharge", models.PositiveIntegerField(default=0)),
                ("upkeep_due", models.PositiveIntegerField(default=0)),
                ("repairs", models.PositiveIntegerField(default=0)),
                ("out", models.BooleanField(default=False)),
                ("cloaked", models.BooleanField(default=False)),
                ("turn", models.JSONField(default=dict)),
                ("tried", models.JSONField(default=dict)),
                (
                    "fight",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="rocketship_ships.fight",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="CrewStation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=60)),
                ("dice", models.JSONField(default=list)),
                ("rolled", models.JSONField(default=dict)),
                ("ready", models.BooleanField(default=False)),
                (
                    "hero",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="rocketship.hero",
                    ),
                ),
                (
                    "vessel",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="stations",
                        to="rocketship_ships.vessel",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Cargo",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("quantity", models.PositiveIntegerField(default=1)),
                ("fitting", models.CharField(blank=True, max_length=60)),
                ("worn", models.BooleanField(default=False)),
                ("equipment_id", models.CharField(blank=True, max_length=60)),
                ("loaded", models.PositiveIntegerField(default=0)),
                ("spare", models.PositiveIntegerField(default=0)),
                (
                    "vessel",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="hold",
                        to="rocketship_ships.vessel",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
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
        migrations.AddConstraint(
            model_name="fight",
            constraint=models.UniqueConstraint(
                condition=models.Q(("phase", "over"), _negated=True),
                fields=("campaign",),
                name="one_open_dogfight",
            ),
        ),
        migrations.AddConstraint(
            model_name="packetrow",
            constraint=models.UniqueConstraint(fields=("revision", "key"), name="packetrow_once"),
        ),
        migrations.AddConstraint(
            model_name="crewstation",
            constraint=models.UniqueConstraint(fields=("vessel", "key"), name="station_once"),
        ),
    ]
