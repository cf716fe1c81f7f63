version: 1
title: Night
theme: classic
