from django import template

from rsecampaign.rules.rocketship.rulebook import Rulebook

register = template.Library()
register.filter("words_for", Rulebook.words_for)
