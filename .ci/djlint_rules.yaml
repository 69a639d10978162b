- rule:
    name: S001
    message: Break this line. Only a lone template tag may be over 140 characters.
    flags: re.MULTILINE
    patterns:
      - ^(?!\{%[^%\n]*%\}$).{141,}
