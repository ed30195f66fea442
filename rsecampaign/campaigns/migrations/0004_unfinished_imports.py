from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0003_whole_portraits"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="is_being_imported",
            field=models.BooleanField(default=False),
        ),
    ]
