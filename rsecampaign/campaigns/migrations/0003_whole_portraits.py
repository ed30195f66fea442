import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0002_prompts_and_rewind"),
    ]

    operations = [
        migrations.AddField(
            model_name="picture",
            name="crop",
            field=models.PositiveSmallIntegerField(
                default=50, validators=[django.core.validators.MaxValueValidator(100)]
            ),
        ),
        migrations.AddField(
            model_name="picture",
            name="whole",
            field=models.BinaryField(null=True),
        ),
    ]
