; Installs Betimes for the current user, which needs no administrator.
;     makensis -DVERSION=0.3.0 -DPROGRAMS=<folder of the two programs> -DOUTPUT=<installer> installer.nsi

Target amd64-unicode
Name "Betimes"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Betimes"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor lzma

!include MUI2.nsh
!define MUI_ICON betimes.ico
!define MUI_UNICON betimes.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\betimesw.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Czech
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Slovak
!insertmacro MUI_LANGUAGE Spanish

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Betimes"
!define AT_LOGIN "Software\Microsoft\Windows\CurrentVersion\Run"
!define OPEN_LINK '"$INSTDIR\betimesw.exe" -- "%1"'

; A program that is running cannot be deleted, and Betimes may be doing so without a window.
!macro DeleteProgram file
    ${Do}
        Delete "$INSTDIR\${file}"
        ${IfNot} ${FileExists} "$INSTDIR\${file}"
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
            "Betimes is running. Quit it, in its window or from its tray icon." /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

Section
    !insertmacro DeleteProgram betimesw.exe
    !insertmacro DeleteProgram betimes.exe
    SetOutPath "$INSTDIR"
    File "${PROGRAMS}/betimes.exe"
    File "${PROGRAMS}/betimesw.exe"
    File /oname=LICENSE.txt ../../LICENSE
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Betimes.lnk" "$INSTDIR\betimesw.exe"

    WriteRegStr HKCU "Software\Classes\feed" "" "URL:Feed"
    WriteRegStr HKCU "Software\Classes\feed" "URL Protocol" ""
    WriteRegStr HKCU "Software\Classes\feed\DefaultIcon" "" "$INSTDIR\betimesw.exe,0"
    WriteRegStr HKCU "Software\Classes\feed\shell\open\command" "" '${OPEN_LINK}'

    WriteRegStr HKCU "${LISTING}" DisplayName "Betimes"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\betimesw.exe,0"
    WriteRegStr HKCU "${LISTING}" Publisher "The Betimes project"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

; The profile stays.
Section Uninstall
    !insertmacro DeleteProgram betimesw.exe
    !insertmacro DeleteProgram betimes.exe
    Delete "$INSTDIR\LICENSE.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Betimes.lnk"

    ; Another reader may have taken the links over since.
    ReadRegStr $0 HKCU "Software\Classes\feed\shell\open\command" ""
    ${If} $0 == '${OPEN_LINK}'
        DeleteRegKey HKCU "Software\Classes\feed"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\AppUserModelId\Betimes"
    DeleteRegValue HKCU "${AT_LOGIN}" betimes
    DeleteRegKey HKCU "${LISTING}"
SectionEnd
