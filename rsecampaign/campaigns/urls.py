from django.urls import include, path

from .views import joining, log, people, pictures, prompts

in_a_campaign = [
    path("log/", log.log, name="log"),
    path("log/<number:number>/undo/", log.undo_entry, name="undo"),
    path("log/<number:number>/rewind/", log.rewind_to, name="rewind"),
    path("log/<number:number>/rewind/tray/", log.rewind_tray, name="rewind-tray"),
    path("log/<number:number>/reveal/", log.reveal, name="reveal"),
    path("log/<number:number>/star/", log.set_starred, name="set-starred"),
    path("summons/", prompts.stream, name="prompts"),
    path("auto-advance/", prompts.set_auto_advance, name="set-auto-advance"),
    path("people/", people.roster, name="people"),
    path("people/<number:member_id>/referee/", people.set_referee, name="set-referee"),
    path("people/<number:member_id>/remove/", people.remove, name="remove-member"),
    path("people/<number:member_id>/sign-in-link/", people.issue_rescue, name="issue-rescue"),
    path("invitation/", people.set_invitation, name="set-invitation"),
    path("leave/", people.leave, name="leave"),
    path("name/", people.rename, name="rename-campaign"),
    path("deleted/", people.set_deleted, name="set-campaign-deleted"),
    path("erase/", people.erase, name="erase-campaign"),
    path("pictures/<number:picture_id>/", pictures.picture, name="picture"),
]

urlpatterns = [
    path("join/<slug:token>/", joining.join, name="join"),
    path("back-in/<slug:token>/", joining.use_rescue, name="rescue"),
    path("campaigns/<number:campaign_id>/", include(in_a_campaign)),
]
