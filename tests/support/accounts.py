from tests.support.table import Person

SECRET = "rocket to ceres"


def signs_in(username, password=SECRET):
    person = Person()
    person.post("sign-in", username=username, password=password)
    return person.signed_in
