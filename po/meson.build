translations = i18n.gettext('mazelens', preset: 'glib')
