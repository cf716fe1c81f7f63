version: 1
title: Day
