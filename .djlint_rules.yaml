# Our own rules for djlint. JSON has no comments, so this is also where .djlintrc's exceptions are explained:
#   H043 wants a type on every button. Ours have none when they submit their form, or lie outside any form.
#   J018 wants url_for(), whose links start at the server's root. Ours are relative, to work in any folder or from disk.

- rule:
    name: L001
    message: Line is over 120 characters.
    flags: re.MULTILINE
    patterns:
      - ^.{121,}\n?

# djlint drops a match that lies within a comment or a Jinja tag, so this one matches at the end of the file.
- rule:
    name: L002
    message: This file has a line of over 120 characters. If L001 names none, look in its comments and Jinja tags.
    flags: re.MULTILINE
    patterns:
      - (?<=^.{121}(?s:.*))\Z
