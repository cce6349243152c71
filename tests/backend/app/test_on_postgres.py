"""A whole server on PostgreSQL. The imported tests depend on SQL, so they run again here."""

# ruff: noqa: F401
import pytest

from tests.backend.app.test_api import test_a_cursor_before_all_time_gives_an_empty_page
from tests.backend.features.accounts.test_accounts import (
    test_a_rename_is_checked_like_a_sign_up_and_frees_the_old_name,
    test_a_rename_reaches_the_queue_and_a_running_match_and_activity_shows_both,
    test_changing_the_password_ends_the_other_logins,
    test_logging_out_ends_that_login_alone,
    test_names_ignore_case_width_and_stray_spaces,
    test_one_of_many_simultaneous_registrations_gets_the_name,
)
from tests.backend.features.bots.test_bots import owner, test_create_list_edit_and_delete
from tests.backend.features.bots.test_projects import (
    coder,
    test_a_version_costs_only_what_changed_and_deleting_frees_it,
    test_a_zip_or_a_folder_is_imported_saved_and_downloaded_whole,
    test_the_export_carries_every_file,
    test_unsaved_uploads_count_and_can_be_deleted,
)
from tests.backend.features.bots.test_versions import (
    author,
    test_old_versions_are_dropped_but_never_the_one_that_plays,
    test_versions_are_listed_read_and_restored_by_the_owner_alone,
)
from tests.backend.features.chat.test_chat import test_chat_is_masked_tidied_and_pushed
from tests.backend.features.positions.test_positions import (
    test_a_board_is_kept_once_and_the_limit_holds_for_simultaneous_requests,
    test_a_snake_position_keeps_moves_that_are_numbers,
    test_an_answer_that_is_hard_to_store_is_a_fault_and_holds_up_no_other_position,
    test_each_version_is_checked_and_compared_with_the_one_before,
    test_positions_are_the_owners_alone_and_are_exported_and_deleted_with_the_account,
)
from tests.backend.features.profiles.test_profiles import (
    test_a_lookup_tells_deleted_users_from_ids_not_yet_given_out,
    test_a_profile_has_its_tallies_and_points_over_time,
    test_an_export_holds_all_of_mine_and_nothing_of_theirs,
)
from tests.backend.features.rooms.test_rooms import (
    test_a_banned_user_loses_their_seat,
    test_a_ready_ends_when_its_user_joins_a_queue_and_the_other_way_round,
    test_an_automatic_room_makes_way_unless_it_is_in_use,
    test_rooms_made_by_hand_are_limited_and_never_make_way,
    test_two_who_ask_for_a_rematch_at_once_get_one_room_and_one_match,
    test_who_may_change_what,
)
from tests.backend.features.storage.test_quota import (
    test_code_past_the_quota_is_refused_until_old_versions_are_deleted,
    test_practice_past_the_quota_is_refused_until_old_matches_are_deleted,
)
from tests.kob.test_admin import (
    test_a_ban_shuts_a_user_out_and_can_be_lifted_with_nothing_lost,
    test_notices_are_posted_listed_and_removed,
)
from tests.support.classic import ClassicUser
from tests.support.databases import Postgres
from tests.support.fuzzing import fuzz
from tests.support.players import Player, error_code
from tests.support.server import QUICK, Server


@pytest.fixture(scope="module")
def own_postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, own_postgres):
    with Server(tmp_path_factory.mktemp("postgres"), **QUICK, KOB_DATABASE_URL=own_postgres.new_database()) as running:
        yield running


def test_no_request_that_schemathesis_makes_gets_a_5xx(server, tmp_path):
    fuzz(server, tmp_path, "--seed", "7", "--phases", "fuzzing", "--max-examples", "10")


def test_numbers_too_large_for_a_column_give_ordinary_pages(server):
    player, classic = Player(server), ClassicUser(server)
    for path in ("/ladder", "/league"):
        assert player.get(path, cursor=f"{10**16}_1")["items"][0] == player.get(path)["items"][0]
        assert player.get(path, cursor=f"-{10**16}_999999999")["items"] == []
    assert classic.get("ranklist/getlist/", page=2**31 - 1)["users"] == []
    assert classic.get("record/getlist/", page=2**31 - 1)["records"] == []


def test_a_bots_answer_may_hold_a_nul(server):
    player = Player(server)
    bot_id = player.add_bot("def move(state):\n    return 'a\\0b'\n")
    with player.connect() as client:
        client.send("practice", house="easy", bot_id=bot_id)
        match = client.ending()
    assert player.get(f"/matches/{match['id']}/bot-logs")[0]["moves"][0]["fault"] == "invalid"


def test_calls_say_so_while_the_database_is_down_and_work_once_it_is_back(server, own_postgres):
    player, classic = Player(server), ClassicUser(server)
    own_postgres.kill()
    try:
        for method, path in (("GET", "/me"), ("GET", "/ladder"), ("POST", "/auth/logout")):
            assert error_code(player.call(method, path), 503) == "database_down"
        assert "数据库" in classic.get("user/account/info/")["error_message"]
    finally:
        own_postgres.start()
    assert player.points() == 1500
    assert Player(server).id > player.id
    assert not (server.data_dir / "kob.sqlite3").exists()
    assert own_postgres.password not in server.log
