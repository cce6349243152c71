"""The first admin, the staff console, sign-in links and invitations."""

from playwright.sync_api import expect

from tests.browser.visitor import PASSWORD, PHONE
from tests.support.staff import printed_tokens


def shown_link(visitor):
    link = visitor.page.locator("dialog code").inner_text()
    visitor.button("Close").click()
    return link


def choose_password(visitor, button):
    visitor.field("Name").fill(visitor.name)
    visitor.field("Password").fill(PASSWORD)
    visitor.field("Password again").fill(PASSWORD)
    visitor.button(button).click()


def test_a_site_is_set_up_and_run_from_the_browser(visit, own_server):
    boss, phone = visit(own_server), visit(own_server, **PHONE)
    boss.page.goto(f"/sign-in#{printed_tokens(own_server.log)[0]}")
    choose_password(boss, "Create the admin's account")
    boss.is_at("/staff")

    boss.link("Sign-up").click()
    boss.page.get_by_label("By invitation").click()
    boss.sees("Signing up needs an invitation")
    phone.page.goto("/register")
    phone.sees("Sign-up is by invitation")
    expect(phone.field("Name")).to_have_count(0)
    boss.button("Make an invitation").click()
    phone.page.goto(shown_link(boss))
    phone.fill_in_sign_up()
    phone.is_at("/")
    earlier = phone.page.evaluate("JSON.parse(localStorage['kob.session']).token")

    boss.link("Users").click()
    boss.button("Add a user").click()
    boss.field("Name").fill("王老师")
    boss.page.get_by_label("Teacher", exact=True).click()
    boss.button("Create account").click()
    link, student, phone.name = shown_link(boss), phone.name, "Ms Wang"
    phone.page.goto(f"{link}。")
    phone.page.reload()
    phone.sees(f"{student} is logged in on this browser")
    expect(phone.field("Name")).to_have_value("王老师")
    with phone.page.expect_response("**/auth/logout"):
        choose_password(phone, "Save and log in")
    phone.is_at("/groups")
    assert own_server.http.get("/api/v1/me", headers={"Authorization": f"Bearer {earlier}"}).status_code == 401
    phone.page.goto("/staff")
    expect(phone.button("Make an invitation")).to_be_visible()
    expect(phone.link("Users")).to_have_count(0)
    phone.allow_errors("404")
    phone.page.goto(link)
    phone.sees("This link no longer works")

    boss.field("Find by name").fill(student[3:].upper())
    expect(boss.page.locator("main li")).to_have_count(1)
    boss.button(f"Manage {student}").click()
    boss.field("Reason, for the log").fill("Spam")
    boss.button("Ban").click()
    boss.page.get_by_role("dialog", name="Ban").get_by_role("button", name="Ban").click()
    expect(boss.page.locator("main li")).to_contain_text("Banned")

    boss.link("Status").click()
    boss.sees("All services are ready")
    boss.link("Log").click()
    expect(boss.page.locator("main li").first).to_contain_text(f"banned{student}Reason: Spam")


def test_an_existing_account_becomes_the_first_admin(visit, own_server):
    visitor = visit(own_server)
    own_server.http.post("/api/v1/auth/register", json={"username": visitor.name, "password": PASSWORD})
    visitor.page.goto(f"/sign-in#{printed_tokens(own_server.log)[0]}")
    visitor.button("Use an account that I already have").click()
    visitor.log_in()
    visitor.button(f"Make {visitor.name} the admin").click()
    visitor.button(f"Manage {visitor.name}").click()
    visitor.allow_errors("409")
    visitor.page.get_by_label("Teacher", exact=True).click()
    visitor.button("Save").click()
    visitor.button("Give up being admin").click()
    visitor.sees("The site would be left with no admin")
