from django.urls import path

from .views import editor, guide, packs, reference

PACK = "homebrew/packs/<slug:pack_id>/"

urlpatterns = [
    path("rules/", reference.rules, name="rules"),
    path("rules/<slug:kind>/", reference.rules, name="rules-chapter"),
    path("rules/<slug:kind>/<slug:key>/", reference.rule, name="rule"),
    path("rules/<slug:kind>/<slug:key>/tray/", reference.rule_tray, name="rule-tray"),
    path(
        "rules/chapters/<slug:key>/examples/<int:lesson>/<int:number>/",
        guide.example,
        name="rule-example",
    ),
    path("rules/secrets/<slug:key>/reveal/", guide.reveal, name="reveal-secret"),
    path("pack-pictures/<slug:digest>.webp", packs.picture, name="pack-picture"),
    path("homebrew/", packs.homebrew, name="homebrew"),
    path("homebrew/schema.json", packs.schema, name="pack-schema"),
    path("homebrew/option/", packs.set_option, name="set-option"),
    path("homebrew/new/", packs.new_pack, name="new-pack"),
    path("homebrew/example/", packs.add_example, name="add-example-pack"),
    path("homebrew/upload/", packs.upload, name="upload-pack"),
    path("homebrew/differences/", packs.review, name="review-packs"),
    path("homebrew/adopt/", packs.adopt, name="adopt-packs"),
    path("homebrew/edit/<slug:kind>/", editor.editor, name="edit-entry"),
    path("homebrew/edit/<slug:kind>/preview/", editor.preview, name="preview-entry"),
    path(PACK, packs.pack_page, name="pack"),
    path(f"{PACK}download/", packs.download, name="download-pack"),
    path(f"{PACK}rename/", packs.rename, name="rename-pack"),
    path(f"{PACK}switch/", packs.switch, name="switch-pack"),
    path(f"{PACK}delete/", packs.delete, name="delete-pack"),
    path(f"{PACK}revert/", packs.revert, name="revert-pack"),
    path(f"{PACK}remove/", packs.remove_entry, name="remove-entry"),
    path(f"{PACK}add/<slug:kind>/", packs.add_tray, name="add-entry-tray"),
    path(f"{PACK}take/<slug:kind>/", packs.take_group, name="take-group"),
]
