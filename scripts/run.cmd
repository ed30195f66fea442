@echo off
rem Serve the app on Windows. Takes the flags of `rsecampaign serve`.
setlocal
if not defined PYTHON (where /q py && (set "PYTHON=py") || (set "PYTHON=python"))
"%PYTHON%" "%~dp0environment.py" requirements.txt "%~dp0..\manage.py" serve %*
