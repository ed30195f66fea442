from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("sheets", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="character",
            name="former_names",
            field=models.JSONField(default=list),
        ),
    ]
