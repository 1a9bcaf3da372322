@echo off
setlocal DisableDelayedExpansion
rem This file is in code page 850, not UTF-8, which some versions of cmd misread. It has no curly apostrophe.
chcp 850 >nul
title Jeux de classe
set "LAUNCHER=%~dp0widgets\cli\launcher.py"
if not exist "%LAUNCHER%" goto not_extracted

rem First the versions known to have every wheel. The installer leaves PATH alone, so look in its folders too.
set FOUND=
for %%v in (14 13 12 11) do call :try_version %%v
set CANDIDATE=py -3
call :try
set CANDIDATE=python
call :try
if not defined FOUND goto no_python

rem After Ctrl-C, a "call" on the same line keeps cmd from asking whether to end the batch file.
%FOUND% -I "%LAUNCHER%" %* & call set CODE=%%errorlevel%%
set CTRL_C=-1073741510
if "%CODE%"=="0" exit /b 0
if "%CODE%"=="%CTRL_C%" exit /b 0
goto failed

:try_version
set CANDIDATE="%LOCALAPPDATA%\Programs\Python\Python3%1\python.exe"
call :try
set CANDIDATE="%ProgramFiles%\Python3%1\python.exe"
call :try
set CANDIDATE=py -3.%1
call :try
exit /b

:try
rem Typst has no other wheel than x64. Given arguments, the Store's stub fails without opening the Store.
if defined FOUND exit /b
%CANDIDATE% -I -c "import sys, sysconfig, tomllib; sys.exit(sysconfig.get_platform() != 'win-amd64')" <nul >nul 2>&1
if "%errorlevel%"=="0" set FOUND=%CANDIDATE%
exit /b

:not_extracted
echo Ce fichier est s‚par‚ du reste des jeuxÿ: il a sans doute ‚t‚ ouvert depuis le fichier ZIP.
echo.
echo  1. Faites un clic droit sur le fichier ZIP, et choisissez ®ÿExtraire toutÿ¯.
echo  2. Dans le dossier obtenu, double-cliquez sur ®ÿLancer les jeux (Windows)ÿ¯.
goto failed

:no_python
echo Les jeux ont besoin de Python, un logiciel gratuit. Il manque sur cet ordinateur, ou sa version ne convient pas.
echo.
echo  1. Ouvrez la page https://www.python.org/downloads/windows/
echo  2. Sous ®ÿPython 3.14ÿ¯, cliquez sur ®ÿWindows installer (64-bit)ÿ¯, mˆme si votre ordinateur est un modŠle ARM.
echo  3. Ouvrez le fichier t‚l‚charg‚, et cliquez sur ®ÿInstall Nowÿ¯.
echo  4. Double-cliquez de nouveau sur ®ÿLancer les jeux (Windows)ÿ¯.

:failed
echo.
echo Appuyez sur une touche pour fermer cette fenˆtre.
pause >nul
exit /b 1
