version: 1
title: Eelby Fen
authors: [Rollfold]
language: en-GB
theme: ./reed
editions: [day, night]
words:
  referee: 'Warden:'
rules:
  missing-credit: off
