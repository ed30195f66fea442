import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        ("sheets", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Hero",
            fields=[
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="sheets.character",
                    ),
                ),
                ("choices", models.JSONField()),
                ("adjustments", models.JSONField(default=list)),
                ("complications", models.JSONField(default=list)),
                ("gifts", models.JSONField(default=list)),
                ("shticks_used", models.JSONField(default=list)),
                ("psi_roll", models.JSONField(null=True)),
                ("psi_received", models.JSONField(default=dict)),
                ("sessions_credit", models.PositiveIntegerField(default=0)),
                ("damage", models.PositiveIntegerField(default=0)),
                ("non_lethal", models.PositiveIntegerField(default=0)),
                ("aggression_spent", models.PositiveIntegerField(default=0)),
                ("aggression_aside", models.PositiveIntegerField(default=0)),
                ("logic_spent", models.PositiveIntegerField(default=0)),
                ("logic_aside", models.PositiveIntegerField(default=0)),
                ("cash", models.PositiveIntegerField(default=0)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ClassRow",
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
                ("primary", models.CharField(max_length=20)),
                ("life_per_level", models.PositiveSmallIntegerField()),
                ("aggression", models.PositiveSmallIntegerField()),
                ("logic", models.PositiveSmallIntegerField()),
                ("larger", models.CharField(max_length=20, null=True)),
                ("psi", models.CharField(max_length=20, null=True)),
                ("talents", models.JSONField()),
                ("flies", models.BooleanField()),
                ("cash", models.PositiveIntegerField()),
                ("kit", models.JSONField()),
                ("quick_build", models.JSONField(null=True)),
                ("ready_made", models.JSONField(null=True)),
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
            name="ComplicationRow",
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
                ("kind", models.CharField(max_length=20)),
                ("face", models.PositiveSmallIntegerField()),
                ("effects", models.JSONField()),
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
            name="Draft",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=64)),
                ("name", models.CharField(blank=True, max_length=60)),
                ("background", models.TextField(blank=True)),
                ("level", models.PositiveSmallIntegerField(default=1)),
                ("suggest_levels", models.BooleanField(default=False)),
                ("choices", models.JSONField(default=dict)),
                ("left_behind", models.JSONField(default=list)),
                (
                    "member",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.member",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="EquipmentRow",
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
                ("skill", models.CharField(max_length=60, null=True)),
                ("tag", models.CharField(max_length=20, null=True)),
                ("any_skill_of_tag", models.BooleanField()),
                ("multiplier", models.PositiveSmallIntegerField()),
                ("capacity", models.PositiveSmallIntegerField(null=True)),
                ("automatic", models.BooleanField()),
                ("used_up", models.BooleanField()),
                ("heals", models.PositiveSmallIntegerField()),
                ("technology", models.BooleanField()),
                ("airtight", models.BooleanField()),
                ("price", models.PositiveIntegerField(null=True)),
                ("effects", models.JSONField()),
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
            name="Item",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("equipment_id", models.CharField(blank=True, max_length=60)),
                ("name", models.CharField(max_length=60)),
                ("quantity", models.PositiveIntegerField(default=1)),
                ("loaded", models.PositiveIntegerField(default=0)),
                ("spare", models.PositiveIntegerField(default=0)),
                ("dropped", models.BooleanField(default=False)),
                (
                    "hero",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="items",
                        to="rocketship.hero",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ManeuverRow",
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
                ("school", models.CharField(max_length=60, null=True)),
                ("cost", models.PositiveSmallIntegerField()),
                ("fuel", models.PositiveSmallIntegerField()),
                ("control", models.PositiveSmallIntegerField()),
                ("plain", models.JSONField()),
                ("best", models.JSONField()),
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
            name="SchoolRow",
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
            name="ShtickRow",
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
                ("level", models.PositiveSmallIntegerField()),
                ("effects", models.JSONField()),
                ("uses", models.PositiveSmallIntegerField(null=True)),
                ("per", models.CharField(max_length=10)),
                ("when", models.CharField(blank=True, max_length=80)),
                ("replaces", models.CharField(max_length=60, null=True)),
                (
                    "character_class",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="shticks",
                        to="rocketship.classrow",
                    ),
                ),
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
            name="SkillRow",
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
                ("stat", models.CharField(max_length=20)),
                ("psyche", models.CharField(max_length=20)),
                ("tag", models.CharField(max_length=20, null=True)),
                ("short", models.CharField(blank=True, max_length=30)),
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
            name="TalentRow",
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
                ("rungs", models.JSONField()),
                ("durations", models.JSONField()),
                ("against_a_creature", models.BooleanField()),
                ("once_a_day", models.BooleanField()),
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
        migrations.AddConstraint(
            model_name="classrow",
            constraint=models.UniqueConstraint(fields=("revision", "key"), name="classrow_once"),
        ),
        migrations.AddConstraint(
            model_name="complicationrow",
            constraint=models.UniqueConstraint(
                fields=("revision", "key"), name="complicationrow_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="equipmentrow",
            constraint=models.UniqueConstraint(
                fields=("revision", "key"), name="equipmentrow_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="maneuverrow",
            constraint=models.UniqueConstraint(fields=("revision", "key"), name="maneuverrow_once"),
        ),
        migrations.AddConstraint(
            model_name="schoolrow",
            constraint=models.UniqueConstraint(fields=("revision", "key"), name="schoolrow_once"),
        ),
        migrations.AddConstraint(
            model_name="shtickrow",
            constraint=models.UniqueConstraint(fields=("revision", "key"), name="shtickrow_once"),
        ),
        migrations.AddConstraint(
            model_name="skillrow",
            constraint=models.UniqueConstraint(fields=("revision", "key"), name="skillrow_once"),
        ),
        migrations.AddConstraint(
            model_name="talentrow",
            constraint=models.UniqueConstraint(fields=("revision", "key"), name="talentrow_once"),
        ),
    ]
