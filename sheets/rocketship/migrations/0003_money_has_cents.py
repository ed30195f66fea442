import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rocketship", "0002_prompts_and_rewind"),
        ("sheets", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="classrow",
            name="cash",
            field=models.DecimalField(decimal_places=2, max_digits=12),
        ),
        migrations.AlterField(
            model_name="equipmentrow",
            name="price",
            field=models.DecimalField(decimal_places=2, max_digits=12, null=True),
        ),
        migrations.AlterField(
            model_name="hero",
            name="cash",
            field=models.DecimalField(
                decimal_places=2,
                default=0,
                max_digits=12,
                validators=[django.core.validators.MinValueValidator(0)],
            ),
        ),
        migrations.AddConstraint(
            model_name="hero",
            constraint=models.CheckConstraint(condition=models.Q(("cash__gte", 0)), name="no_debt"),
        ),
    ]
