@echo off
rem Serves the game to the local network and opens the browser. It takes the command's flags: see --help.
setlocal
title Lianliankan
if not defined LIANLIANKAN_HOST set "LIANLIANKAN_HOST=0.0.0.0"
if not defined LIANLIANKAN_OPEN set "LIANLIANKAN_OPEN=true"
rem Windows runs this file from inside a zip without unpacking the rest.
if not exist "%~dp0game\node.exe" (
  echo Please extract the whole zip file first. See README.txt.
  pause
  exit /b 1
)
"%~dp0game\node.exe" "%~dp0game\cli.js" %*
set "status=%errorlevel%"
rem After a double click the window would close before the error could be read.
if not "%status%"=="0" if "%~1"=="" pause
exit /b %status%
