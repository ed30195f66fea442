from django.urls import URLPattern, URLResolver, include, path

from .views import (
    charts,
    contents,
    editing,
    endings,
    links,
    pages,
    players,
    search,
    serials,
    sessions,
    versions,
)

for_a_page = [
    path("", pages.page, name="page"),
    path("picture/<number:picture_id>/", pages.picture, name="page-picture"),
    path("picture/", editing.upload_picture, name="upload-page-picture"),
    path("picture/whole/", pages.portrait, name="page-portrait"),
    path("picture/draw/", editing.draw_portrait, name="draw-page-portrait"),
    path("picture/crop/", editing.crop_picture, name="crop-page-picture"),
    path("picture/remove/", editing.set_picture, {"pixels": None}, name="remove-page-picture"),
    path("text/<slug:field>/", editing.save_text, name="save-page-text"),
    path("hidden/", editing.set_hidden, name="set-page-hidden"),
    path("secret/", editing.set_secret_out, name="set-secret-out"),
    path("dead/", editing.set_dead, name="set-page-dead"),
    path("return/", editing.reincarnate, name="reincarnate"),
    path("deleted/", editing.set_deleted, name="set-page-deleted"),
    path("session/", editing.file_handout, name="file-handout"),
    path("plan/tray/", serials.plan_tray, name="plan-tray"),
    path("plan/", serials.set_plan, name="set-plan"),
    path("villain/secret/", serials.set_villain_secret, name="set-villain-secret"),
    path("loose-ends/tray/", serials.loose_end_tray, name="loose-end-tray"),
    path("loose-ends/", serials.add_loose_end, name="add-loose-end"),
    path("notes/shared/", players.share_note, name="share-page-note"),
    path("notes/<number:author_id>/", players.save_note, name="save-page-note"),
    path("notes/<number:author_id>/hidden/", players.set_note_hidden, name="set-page-note-hidden"),
    path("credits/", endings.credits, name="serial-credits"),
    path("conclude/tray/", endings.tray, name="conclude-serial-tray"),
    path("conclude/", endings.conclude, name="conclude-serial"),
    path("reopen/", endings.reopen, name="reopen-serial"),
]

for_a_loose_end = [
    path("tied/", serials.set_tied, name="set-tied"),
    path("reveal/", serials.reveal_loose_end, name="reveal-loose-end"),
    path("drop/", serials.drop_loose_end, name="drop-loose-end"),
    path("edit/tray/", serials.edit_loose_end_tray, name="edit-loose-end-tray"),
    path("edit/", serials.edit_loose_end, name="edit-loose-end"),
]

for_a_session = [
    path("", sessions.session, name="session"),
    path("recap/<slug:field>/", sessions.save_recap, name="save-recap"),
    path("note/", sessions.save_note, name="save-note"),
    path("note/shared/", sessions.share_note, name="share-note"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("story/", contents.story, name="story"),
    path("story/serials/", contents.serials, name="serials"),
    path("story/cast/", contents.cast, name="cast"),
    path("story/handouts/", contents.handouts, name="handouts"),
    path("story/glance/", charts.glance, name="glance"),
    path("story/book/", endings.book, name="book"),
    path("story/credits/", endings.credits, name="credits"),
    path("story/conclude/tray/", endings.tray, name="conclude-tray"),
    path("story/conclude/", endings.conclude, name="conclude"),
    path("story/reopen/", endings.reopen, name="reopen"),
    path("story/players-write/", players.set_players_write, name="set-players-write"),
    path(
        "versions/<slug:model_name>/<number:row_id>/<slug:field>/", versions.tray, name="versions"
    ),
    path("versions/<number:version_id>/restore/", versions.restore, name="restore-version"),
    path("versions/<number:version_id>/hide/", versions.hide, name="hide-version"),
    path("story/preview/", links.preview, name="link-preview"),
    path("story/rule-names/", links.names_to_link, name="rule-names"),
    path("story/new/tray/", editing.new_tray, name="new-page-tray"),
    path("story/new/", editing.new, name="new-page"),
    path("story/<number:page_id>/", include(for_a_page)),
    path("story/entries/<number:number>/", pages.page_of_entry, name="page-of-entry"),
    path("story/loose-ends/<number:end_id>/", include(for_a_loose_end)),
    path("sessions/<number:number>/", include(for_a_session)),
    path("search/", search.search, name="search"),
]
