from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("ships", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="ship",
            name="former_names",
            field=models.JSONField(default=list),
        ),
    ]
