from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("story", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="page",
            name="hidden_titles",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="plan",
            name="villain_is_secret",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="recap",
            name="former_titles",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="recap",
            name="hidden_titles",
            field=models.JSONField(default=list),
        ),
    ]
