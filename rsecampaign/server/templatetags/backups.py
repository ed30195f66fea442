from django import template

from rsecampaign.transfer.backups import scheduled

register = template.Library()
register.simple_tag(scheduled.status, name="backup_status")
